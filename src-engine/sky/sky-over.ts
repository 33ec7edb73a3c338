// L8: the sky over a place, real and of the GM's making together.
import type { Campaign } from '../campaign/campaign'
import type { Sky } from '../rules/sky-events'
import { memoize } from '../base/memoize'
import type { Rules } from '../rules/rules'
import { nowIn } from './clock'
import { eclipseWindows } from './eclipses'
import { setUpSky, locationIn, type Coordinates, type SkySetup } from './setup'
import { SECOND, type Instant, type Period } from '../base/instant'
import { omenWindows } from './omens'
import type { SkySpans } from './spans'
import { spansOf, stretchesOf } from './stretches'
import { dailyWindows, seasonWindows } from './sun'
import { earliestFirst, type SkyWindow } from './window'

// Every edit of a dated ritual asks for the same hour again, and its advice for the same ten years.
const rememberedDaily = memoize(256, dailyWindows)
const rememberedRare = memoize(16, (place: Coordinates, period: Period) => [
  ...seasonWindows(place, period),
  ...eclipseWindows(place, period),
])

/** The real equinoxes, solstices and eclipses that touch the period. */
export const rareWindowsIn = ({ isReal, location: { lat, lon } }: SkySetup, { from, to }: Period): SkyWindow[] =>
  isReal ? rememberedRare({ lat, lon }, { from, to }) : []

/** The real noons, midnights, dawns and sunsets that touch the period. They are the costly part. */
export const dailyWindowsIn = (
  { isReal, location: { lat, lon }, margins }: SkySetup,
  { from, to }: Period,
): SkyWindow[] => (isReal ? rememberedDaily({ lat, lon }, margins, { from, to }) : [])

export const windowsIn = (skySetup: SkySetup, period: Period): SkyWindow[] =>
  earliestFirst([
    ...rareWindowsIn(skySetup, period),
    ...dailyWindowsIn(skySetup, period),
    ...omenWindows(skySetup.omens, period, skySetup.calendar),
  ])

/** The sky from an instant up to and including so many seconds later. */
export function spansFrom(skySetup: SkySetup, start: Instant, seconds: number): SkySpans {
  const period = { from: start, to: start + (seconds + 1) * SECOND }
  return spansOf(stretchesOf(windowsIn(skySetup, period), period), start)
}

export const skyOver = (skySetup: SkySetup, instant: Instant): Sky => spansFrom(skySetup, instant, 0)[0].sky

/** The sky where the party is, by the campaign's clock. */
export const skyNow = (campaign: Campaign, rules: Rules): Sky =>
  skyOver(setUpSky(campaign, locationIn(campaign), rules), nowIn(campaign))
