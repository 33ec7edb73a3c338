import { expose } from 'comlink'
import { lastResorts } from '#engine/casting/last-resorts'

const seeker = { lastResorts }

export type Seeker = typeof seeker

expose(seeker)
