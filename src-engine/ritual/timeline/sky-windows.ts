import { instantOf } from '../../base/instant'
import { leyDraw } from '../../ley/draw'
import { instantText } from '../../sky/dates'
import { skyText } from '../../sky/spans'
import type { RitualSetup } from '../setup'

/** R5: where the sky is at its richest within so many rounds, in rounds from the start. A steady sky has none. */
export function windowsOf({ sky: spans, leader, place, rules }: RitualSetup, rounds: number) {
  if (!leader) return []
  const roundAt = (seconds = Infinity) => Math.min(rounds, seconds / rules.meleeRoundSeconds)
  const stretches = spans.map(({ fromSeconds, sky }, i) => ({
    from: roundAt(fromSeconds),
    to: roundAt(spans[i + 1]?.fromSeconds),
    name: skyText(sky),
    draw: leyDraw(leader, place, sky, rounds, rules).amount,
  }))
  const richest = Math.max(...stretches.map(({ draw }) => draw))
  const best = stretches.filter(({ draw }) => draw === richest)
  return best.length === stretches.length ? [] : best.map(({ from, to, name }) => ({ from, to, name }))
}

/** When a dated ritual begins, and the window that it must reach. */
export function scheduleText(setup: RitualSetup, rounds: number): string | undefined {
  const { ritual, sky, skySetup } = setup
  if (ritual.start === undefined) return undefined
  const [first] = windowsOf(setup, rounds)
  const richest = first && `${first.name}, rounds ${Math.ceil(first.from)} to ${Math.ceil(first.to)}`
  return `Begins ${instantText(instantOf(ritual.start), skySetup.calendar)}. ${richest ? `Its window: ${richest}` : `Throughout: ${skyText(sky[0].sky)}`}.`
}
