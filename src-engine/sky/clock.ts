// The campaign's clock.
import type { Campaign } from '../campaign/campaign'
import { dayNumber, instantText } from './dates'
import { localCalendarIn } from './setup'
import { instantOf, type Instant } from '../base/instant'

export const nowIn = ({ calendar }: Campaign): Instant => instantOf(calendar.clock)

/** "20 Apr 109 P.A., 04:30", by the clocks where the party is. */
export const whenText = (campaign: Campaign, instant = nowIn(campaign)): string =>
  instantText(instant, localCalendarIn(campaign))

/** It goes up by one at each midnight, by the clocks where the party is. */
export const dayNumberOf = (campaign: Campaign, instant = nowIn(campaign)): number =>
  dayNumber(instant, localCalendarIn(campaign))
