// The few days of a long period that are worth a close look. Every other day is like one of these, or poorer.
import type { Heavens } from './heavens'
import { clipped, DAY, overlap, widened, type Period } from '../base/instant'
import { omenWindows } from './omens'
import { dailyWindowsIn, rareWindowsIn } from './sky-over'
import { eventsIn } from './spans'
import { stretchesOf, type Stretch } from './stretches'
import { nextDailyWindows } from './sun'
import { earliestFirst, type SkyWindow } from './window'

/** One event, with all else that is in the sky around it. */
export interface Occasion {
  window: SkyWindow
  /** Every window that touches it or its margin, and the stretches that they make. */
  around: SkyWindow[]
  stretches: Stretch[]
}

/** No margin is as long as a day, so one remembered search serves for the events and for what is around them. */
const rareNear = (heavens: Heavens, period: Period) => rareWindowsIn(heavens, widened(period, DAY))

const isTimeOfDay = ({ sky }: Pick<SkyWindow, 'sky'>): boolean => Boolean(sky.time) && eventsIn(sky).length === 1

/** The seasons, the eclipses and the GM's own events in the period, apart from those that are only a time of day. */
export const rareEventsIn = (heavens: Heavens, period: Period): SkyWindow[] =>
  earliestFirst([
    ...rareNear(heavens, period).filter((window) => overlap(window, period)),
    ...omenWindows(
      heavens.omens.filter((omen) => !isTimeOfDay(omen)),
      period,
      heavens.reckoning,
    ),
  ])

/** The first noon, midnight, dawn and sunset in the period, whether real or the GM's own. */
export function firstTimesIn(heavens: Heavens, period: Period): SkyWindow[] {
  const { omens, reckoning, isReal, location, margins } = heavens
  return [
    ...(isReal ? nextDailyWindows(location, margins, period.from) : []),
    ...omens.filter(isTimeOfDay).flatMap((omen) => omenWindows([omen], period, reckoning).slice(0, 1)),
  ].filter((window) => overlap(window, period))
}

/** Looks at each of these events, and `margin` milliseconds either side of it. */
export function occasionsOf(events: SkyWindow[], heavens: Heavens, period: Period, margin: number): Occasion[] {
  const known = [
    ...rareNear(heavens, period),
    ...omenWindows(heavens.omens, widened(period, margin), heavens.reckoning),
  ]
  return events.map((event) => {
    const window = clipped(event, period)
    const near = widened(window, margin)
    const around = [...known.filter((other) => overlap(other, near)), ...dailyWindowsIn(heavens, near)]
    return { window, around, stretches: stretchesOf(around, near) }
  })
}
