// L8: the sky over a place, real and of the GM's making together.
import type { Campaign } from '../campaign/campaign'
import type { Sky } from '../rules/sky-events'
import { memoize } from '../base/memoize'
import type { Rules } from '../rules/rules'
import { nowIn } from './clock'
import { eclipseWindows } from './eclipses'
import { heavensOver, locationIn, type Coordinates, type Heavens } from './heavens'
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
export const rareWindowsIn = ({ isReal, location: { lat, lon } }: Heavens, { from, to }: Period): SkyWindow[] =>
  isReal ? rememberedRare({ lat, lon }, { from, to }) : []

/** The real noons, midnights, dawns and sunsets that touch the period. They are the costly part. */
export const dailyWindowsIn = (
  { isReal, location: { lat, lon }, margins }: Heavens,
  { from, to }: Period,
): SkyWindow[] => (isReal ? rememberedDaily({ lat, lon }, margins, { from, to }) : [])

export const windowsIn = (heavens: Heavens, period: Period): SkyWindow[] =>
  earliestFirst([
    ...rareWindowsIn(heavens, period),
    ...dailyWindowsIn(heavens, period),
    ...omenWindows(heavens.omens, period, heavens.reckoning),
  ])

/** The sky from an instant up to and including so many seconds later. */
export function spansFrom(heavens: Heavens, start: Instant, seconds: number): SkySpans {
  const period = { from: start, to: start + (seconds + 1) * SECOND }
  return spansOf(stretchesOf(windowsIn(heavens, period), period), start)
}

export const skyOver = (heavens: Heavens, instant: Instant): Sky => spansFrom(heavens, instant, 0)[0].sky

/** The sky where the party is, by the campaign's clock. */
export const skyNow = (campaign: Campaign, rules: Rules): Sky =>
  skyOver(heavensOver(campaign, locationIn(campaign), rules), nowIn(campaign))
