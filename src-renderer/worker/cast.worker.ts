import { expose } from 'comlink'
import { lastResorts } from '#engine/play/casting/payment'

const seeker = { lastResorts }

export type Seeker = typeof seeker

expose(seeker)
