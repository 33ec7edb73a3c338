// From windows, which overlap, to the one sky that holds at each moment.
import type { Sky, SkyEvent } from '../rules/sky-events'
import { capitalised, listed } from '../base/words'
import { overlap, SECOND, type Instant, type Period } from '../base/instant'
import { eventsIn, skyText, type SkySpan, type SkySpans } from './spans'
import type { SkyWindow } from './window'

/** A time through which the sky does not change. */
export interface Stretch extends Period {
  sky: Sky
}

/** L8: a sky has one eclipse, one season and one time, so where two meet the one that L6 makes richer counts. */
function skyWith(isOpen: (event: SkyEvent) => boolean): Sky {
  const eclipse = (['total-solar', 'partial-solar', 'lunar'] as const).find(isOpen)
  const season = (['solstice', 'equinox'] as const).find(isOpen)
  const times = season === 'solstice' ? SOLSTICE_TIMES : OTHER_TIMES
  const time = times.find(isOpen)
  return { ...(time && { time }), ...(season && { season }), ...(eclipse && { eclipse }) }
}

const SOLSTICE_TIMES = ['dawn', 'sunset', 'noon', 'midnight'] as const
const OTHER_TIMES = ['noon', 'midnight', 'dawn', 'sunset'] as const

const isSameSky = (a: Sky, b: Sky): boolean => a.time === b.time && a.season === b.season && a.eclipse === b.eclipse

/** They cover the period, in order, and each has a different sky from the one before. */
export function stretchesOf(windows: readonly SkyWindow[], period: Period): Stretch[] {
  const changes = windows
    .filter((window) => overlap(window, period))
    .flatMap(({ from, to, sky }) => [
      { at: from, sky, by: 1 },
      { at: to, sky, by: -1 },
    ])
    .toSorted((a, b) => a.at - b.at)

  const open = new Map<SkyEvent, number>()
  const stretches: Stretch[] = []
  function extendTo(to: number) {
    const last = stretches.at(-1)
    const from = last?.to ?? period.from
    if (to <= from) return
    const sky = skyWith((event) => Boolean(open.get(event)))
    if (last && isSameSky(last.sky, sky)) last.to = to
    else stretches.push({ from, to, sky })
  }

  for (const { at, sky, by } of changes) {
    extendTo(Math.min(at, period.to))
    for (const event of eventsIn(sky)) open.set(event, (open.get(event) ?? 0) + by)
  }
  extendTo(period.to)
  return stretches
}

/** The stretches as a ritual meets them that starts within one of them. */
export function spansOf(stretches: readonly Stretch[], start: Instant): SkySpans {
  const [first, ...rest] = stretches
    .filter(({ to }) => to > start)
    .map(({ from, sky }): SkySpan => ({ fromSeconds: Math.max(0, from - start) / SECOND, sky }))
  return [first!, ...rest]
}

/** "Noon and Feast of Ash": the windows that make this stretch what it is, from its start to its end. */
export function nameOf({ from, to, sky }: Stretch, windows: readonly SkyWindow[]): string {
  const events = eventsIn(sky)
  const throughout = windows.filter((window) => window.from <= from && to <= window.to)
  const names = events.flatMap((event) => {
    const window = throughout.find((each) => eventsIn(each.sky).includes(event))
    return window ? (window.omen ? window.name : window.name.toLowerCase()) : []
  })
  return names.length > 0 ? capitalised(listed([...new Set(names)])) : skyText(sky)
}
