import { expose } from 'comlink'
import { lastResorts } from '#engine/play/casting/last-resorts'

const seeker = { lastResorts }

export type Seeker = typeof seeker

expose(seeker)
