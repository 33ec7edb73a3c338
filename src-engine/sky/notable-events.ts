// The few days of a long period that are worth a close look. Every other day is like one of these, or poorer.
import type { SkySetup } from './setup'
import { clipped, DAY, overlap, widened, type Period } from '../base/instant'
import { omenWindows } from './omens'
import { dailyWindowsIn, rareWindowsIn } from './sky-over'
import { eventsIn } from './spans'
import { stretchesOf, type Stretch } from './stretches'
import { nextDailyWindows } from './sun'
import { earliestFirst, type SkyWindow } from './window'

/** One event, with all else that is in the sky around it. */
export interface NotableEvent {
  window: SkyWindow
  /** Every window that touches it or its margin, and the stretches that they make. */
  around: SkyWindow[]
  stretches: Stretch[]
}

/** No margin is as long as a day, so one remembered search serves for the events and for what is around them. */
const rareNear = (skySetup: SkySetup, period: Period) => rareWindowsIn(skySetup, widened(period, DAY))

const isTimeOfDay = ({ sky }: Pick<SkyWindow, 'sky'>): boolean => Boolean(sky.time) && eventsIn(sky).length === 1

/** The seasons, the eclipses and the GM's own events in the period, apart from those that are only a time of day. */
export const rareEventsIn = (skySetup: SkySetup, period: Period): SkyWindow[] =>
  earliestFirst([
    ...rareNear(skySetup, period).filter((window) => overlap(window, period)),
    ...omenWindows(
      skySetup.omens.filter((omen) => !isTimeOfDay(omen)),
      period,
      skySetup.calendar,
    ),
  ])

/** The first noon, midnight, dawn and sunset in the period, whether real or the GM's own. */
export function firstTimesIn(skySetup: SkySetup, period: Period): SkyWindow[] {
  const { omens, calendar, isReal, location, margins } = skySetup
  return [
    ...(isReal ? nextDailyWindows(location, margins, period.from) : []),
    ...omens.filter(isTimeOfDay).flatMap((omen) => omenWindows([omen], period, calendar).slice(0, 1)),
  ].filter((window) => overlap(window, period))
}

/** Looks at each of these events, and `margin` milliseconds either side of it. */
export function withSurroundings(
  events: SkyWindow[],
  skySetup: SkySetup,
  period: Period,
  margin: number,
): NotableEvent[] {
  const known = [
    ...rareNear(skySetup, period),
    ...omenWindows(skySetup.omens, widened(period, margin), skySetup.calendar),
  ]
  return events.map((event) => {
    const window = clipped(event, period)
    const near = widened(window, margin)
    const around = [...known.filter((other) => overlap(other, near)), ...dailyWindowsIn(skySetup, near)]
    return { window, around, stretches: stretchesOf(around, near) }
  })
}
