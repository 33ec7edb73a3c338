import type { Sky, SkyEvent } from '../rules/sky-events'
import { warning, type Problem } from '../campaign/problem'
import { capitalised, listed } from '../base/words'

/** The sky from some moment on, counted from the start of a ritual. It holds until the next span begins. */
export interface SkySpan {
  fromSeconds: number
  sky: Sky
}

/** In order, the first from second 0. */
export type SkySpans = readonly [SkySpan, ...SkySpan[]]

export const handSet = (sky: Sky): SkySpans => [{ fromSeconds: 0, sky }]

export const skiesWithin = (spans: SkySpans, seconds: number): Sky[] =>
  spans.filter(({ fromSeconds }) => fromSeconds <= seconds).map(({ sky }) => sky)

export const skyAt = (spans: SkySpans, seconds: number): Sky => skiesWithin(spans, seconds).at(-1)!

export const eventsIn = ({ time, season, eclipse }: Sky): SkyEvent[] =>
  [time, season, eclipse].filter((event) => event !== undefined)

export const EVENT_NAMES: Record<SkyEvent, string> = {
  noon: 'Noon',
  midnight: 'Midnight',
  dawn: 'Dawn',
  sunset: 'Sunset',
  equinox: 'Equinox',
  solstice: 'Solstice',
  lunar: 'Lunar eclipse',
  'partial-solar': 'Partial solar eclipse',
  'total-solar': 'Total solar eclipse',
}

/** "Noon and solstice" */
export const skyText = (sky: Sky): string =>
  capitalised(listed(eventsIn(sky).map((event) => EVENT_NAMES[event].toLowerCase()))) || 'An ordinary sky'

export const hasSolarEclipse = ({ eclipse }: Sky): boolean => eclipse === 'partial-solar' || eclipse === 'total-solar'

/** L8: a hand-set sky may be one that never happens. */
export function skyProblems(sky: Sky): Problem[] {
  if (sky.time === 'midnight' && hasSolarEclipse(sky)) {
    return [warning('L8', 'A solar eclipse cannot be seen at midnight.')]
  }
  if (sky.time === 'noon' && sky.eclipse === 'lunar') return [warning('L8', 'A lunar eclipse cannot be seen at noon.')]
  return []
}
