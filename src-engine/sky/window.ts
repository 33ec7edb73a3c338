import type { Id } from '../base/fields'
import { ECLIPSES, SEASONS, type Sky, type SkyEvent } from '../rules/sky-events'
import type { Instant, Period } from '../base/instant'
import { EVENT_NAMES } from './spans'

/** L8: the time for which one event counts. */
export interface SkyWindow extends Period {
  name: string
  /** What it puts in the sky. */
  sky: Sky
  /** The event's own instant. That of an eclipse may be below the horizon, and so outside the window. */
  peak: Instant
  /** Set for one of the GM's own events. */
  omen?: Id
}

const isOneOf = <Event extends SkyEvent>(events: readonly Event[], event: SkyEvent): event is Event =>
  events.some((each) => each === event)

const skyOf = (event: SkyEvent): Sky =>
  isOneOf(ECLIPSES, event) ? { eclipse: event } : isOneOf(SEASONS, event) ? { season: event } : { time: event }

export const windowOf = (event: SkyEvent, peak: Instant, { from, to }: Period): SkyWindow => ({
  name: EVENT_NAMES[event],
  sky: skyOf(event),
  peak,
  from,
  to,
})

export const earliestFirst = (windows: SkyWindow[]): SkyWindow[] =>
  windows.toSorted((a, b) => a.from - b.from || b.to - a.to)
