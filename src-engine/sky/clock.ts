// The campaign's clock.
import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import { timeSpan } from '../explain/words'
import { dayNumber, instantText } from './dates'
import { reckoningIn } from './heavens'
import { instantOf, SECOND, timestampOf, type Instant } from './instant'

export const nowIn = ({ calendar }: Campaign): Instant => instantOf(calendar.clock)

/** "20 Apr 109 P.A., 04:30", by the clocks where the party is. */
export const whenText = (campaign: Campaign, instant = nowIn(campaign)): string =>
  instantText(instant, reckoningIn(campaign))

/** It goes up by one at each midnight, by the clocks where the party is. */
export const dayNumberOf = (campaign: Campaign, instant = nowIn(campaign)): number =>
  dayNumber(instant, reckoningIn(campaign))

/** For an edit that takes time, to call on its draft. */
export function passTime(draft: Campaign, seconds: number): void {
  draft.calendar.clock = timestampOf(nowIn(draft) + seconds * SECOND)
}

/** Moves the clock and nothing else: nobody rests. */
export const advanceClock = (seconds: number): Edit => ({
  label: `advance the clock by ${timeSpan(seconds)}`,
  apply: (draft) => passTime(draft, seconds),
})
