// R5: when to begin a ritual so that it makes the most of one event, and what it then comes to.
import type { Sky } from '../../rules/sky-events'
import { total, type Total } from '../../rules/total'
import type { Boost } from '../../ley/boost'
import { memoize } from '../../base/memoize'
import { holds, MINUTE, overlap, SECOND, type Instant, type Period } from '../../base/instant'
import type { NotableEvent } from '../../sky/notable-events'
import { handSet, type SkySpans } from '../../sky/spans'
import { nameOf, spansOf } from '../../sky/stretches'
import { availableIn } from '../balance'
import type { Plan } from '../plan'
import { boostAfter, leyOver, riftOver } from '../spanned'

/** What a ritual comes to under some sky, at its shortest. */
export interface Outlook {
  available: Total
  riftChance: Total
  boost: Boost
}

export interface Opening extends Outlook {
  name: string
  /** The time that the ritual must touch. */
  window: Period
  start: Instant
  /** Any start in this touches the window, however short the ritual turns out. */
  leeway: Period
}

/** Below zero if the first is better: more P.P.E., or as much and a greater boost. */
export const richerFirst = (a: Outlook, b: Outlook): number =>
  b.available.value - a.available.value || b.boost.range - a.boost.range

/** Tries one ritual under many skies. What its people bring is worked out once, since no sky changes it. */
export class Prospects {
  private readonly gathered: number

  constructor(private readonly plan: Plan) {
    this.gathered = availableIn(plan) - plan.runs[0]!.ley.amount
  }

  readonly under = memoize(64, (sky: Sky): Outlook => this.through(handSet(sky)))

  /** No start is before `earliest`. */
  openingAt({ window: event, around, stretches }: NotableEvent, earliest: Instant): Opening {
    const within = stretches.filter((stretch) => overlap(stretch, event))
    const compare = (a: { sky: Sky }, b: { sky: Sky }) => richerFirst(this.under(a.sky), this.under(b.sky))
    const best = within.reduce((richest, stretch) => (compare(stretch, richest) < 0 ? stretch : richest))
    // A sunset in the middle of an eclipse changes the sky but not its worth, so the window runs on through it.
    const poorer = within.find((stretch) => stretch.from > best.from && compare(stretch, best) > 0)
    const window = { from: Math.max(best.from, event.from), to: poorer?.from ?? event.to }

    const leeway = { from: Math.max(earliest, window.from - this.lasting(0)), to: window.to }
    const start = Math.max(earliest, this.startFor(window))
    const name = nameOf({ ...window, sky: best.sky }, around)
    return { ...this.through(spansOf(stretches, start)), name, window, start, leeway }
  }

  private lasting(run: number): number {
    return this.plan.runs.at(run)!.minutes * MINUTE
  }

  /** The boost follows the sky at the end, so every length ends in the window if it can, and otherwise the shortest. */
  private startFor(window: Period): Instant {
    const [shortest, longest] = [this.lasting(0), this.lasting(-1)]
    const width = window.to - window.from
    const spare = width > longest - shortest ? width - (longest - shortest) : width
    const end = window.from + Math.floor(spare / 2 / SECOND) * SECOND
    const onTheMinute = Math.floor(end / MINUTE) * MINUTE
    return (holds(window, onTheMinute) ? onTheMinute : end) - shortest
  }

  private through(sky: SkySpans): Outlook {
    const [shortest, setup] = [this.plan.runs[0]!, { ...this.plan.setup, sky }]
    return {
      available: total('ppe', [{ label: 'Gathered', amount: this.gathered, rule: 'R4' }, leyOver(shortest, setup)]),
      riftChance: riftOver(shortest, setup),
      boost: boostAfter(shortest, setup),
    }
  }
}
