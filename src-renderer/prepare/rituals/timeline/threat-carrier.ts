import { createCarrier } from '../../../canvas/carrier'

/** Carries a new interruption, of so many seconds, to the timeline. */
export const interruptionCarrier = createCarrier<number>()
