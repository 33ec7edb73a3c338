// The best dates for a ritual. Only the days with a season, an eclipse or one of the GM's events are looked at closely.
import { groupBy } from '../../base/group-by'
import { ALL_TIME, clipped, DAY, MINUTE, yearsAfter, type Instant, type Period } from '../../base/instant'
import { note, type Problem } from '../../campaign/problem'
import { totalitiesIn } from '../../sky/eclipses'
import { utcOffsetOf, type Coordinates, type SkySetup } from '../../sky/setup'
import { firstTimesIn, withSurroundings, rareEventsIn } from '../../sky/notable-events'
import { eventsIn } from '../../sky/spans'
import { windowOf } from '../../sky/window'
import { planRitual, type Plan } from '../plan'
import type { RitualSetup } from '../setup'
import { luckIn, type Luck } from '../verdict/luck'
import { whySkyIsIdle } from '../verdict/sky-remarks'
import { Prospects, richerFirst, type Opening } from './opening'

export const YEARS_AHEAD = 10
const MOST_LISTED = 100

export interface BestDates {
  cost: number
  luck: Luck
  /** What is available under an ordinary sky. */
  ordinary: number
  /** Those that beat an ordinary sky: the richest first, and among equals the soonest. */
  ranked: Opening[]
  /** The first that covers the cost. */
  soonest: Opening | undefined
  /** Whether the sky does anything at all in these years. */
  hasEvents: boolean
}

/** The last day is left out, since nothing can be stored of a ritual that runs past it. */
const yearsFrom = (from: Instant): Period =>
  clipped({ from, to: yearsAfter(from, YEARS_AHEAD) }, { from, to: Math.max(from + MINUTE, ALL_TIME.to - DAY) })

const longestOf = ({ runs }: Plan): number => runs.at(-1)!.minutes * MINUTE

export function bestDates(setup: RitualSetup, from = setup.now): BestDates {
  const { skySetup } = setup
  const plan = planRitual(setup)
  const prospects = new Prospects(plan)
  const ordinary = prospects.under({})
  const period = yearsFrom(from)

  const events = [...rareEventsIn(skySetup, period), ...firstTimesIn(skySetup, period)]
  const counting = events.filter(({ sky }) => eventsIn(sky).length > 0)
  const openings = withSurroundings(counting, skySetup, period, longestOf(plan))
    .map((event) => prospects.openingAt(event, from))
    .filter((opening) => richerFirst(opening, ordinary) < 0)
    .toSorted((a, b) => a.start - b.start)
  // An eclipse on a solstice is the best moment of both.
  const distinct = [...groupBy(openings, ({ window }) => window.from).values()].map(([first]) => first!)

  return {
    cost: plan.cost.value,
    luck: luckIn(plan),
    ordinary: ordinary.available.value,
    ranked: distinct.toSorted(richerFirst).slice(0, MOST_LISTED),
    soonest: distinct.find(({ available }) => available.value >= plan.cost.value),
    hasEvents: counting.length > 0,
  }
}

export function whyNoDates(setup: RitualSetup, { ranked, hasEvents }: BestDates): Problem | undefined {
  if (ranked.length > 0) return undefined
  if (hasEvents) return whySkyIsIdle(setup, 'No date adds any energy')
  return note('L8', 'The real sky is off, and none of your own events counts as anything in these years.')
}

/** A total eclipse somewhere on Earth, and the ritual if it were held there. */
export interface Pilgrimage extends Opening {
  place: Coordinates
  utcOffset: number
}

/** In order. The ritual keeps its nearness to the ley, as if there were a line or nexus at each. */
export function pilgrimagesFor(setup: RitualSetup): Pilgrimage[] {
  if (!setup.skySetup.isReal) return []
  const plan = planRitual(setup)
  const prospects = new Prospects(plan)

  return totalitiesIn(yearsFrom(setup.now)).map(({ lat, lon, peak, from, to }) => {
    const utcOffset = utcOffsetOf({ lon })
    const there: SkySetup = {
      ...setup.skySetup,
      location: { ...setup.skySetup.location, lat, lon },
      calendar: { ...setup.skySetup.calendar, utcOffset },
      omens: setup.skySetup.omens.filter(({ location }) => location === undefined),
    }
    const totality = { from: Math.max(from, setup.now), to }
    const [event] = withSurroundings([windowOf('total-solar', peak, totality)], there, totality, longestOf(plan))
    return { ...prospects.openingAt(event!, setup.now), place: { lat, lon }, utcOffset }
  })
}
