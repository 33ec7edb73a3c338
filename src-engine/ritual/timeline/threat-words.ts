import type { Threat } from '../../campaign/records/ritual'
import { figure } from '../../base/words'
import type { RitualSetup } from '../setup'
import type { Blow, Timeline } from './timeline'

export const threatText = ({ interrupt = 0, remove, count }: Threat, { sources }: RitualSetup): string =>
  remove === undefined
    ? `The leader is interrupted for ${figure(interrupt)} s`
    : `The heroes remove ${sources.get(remove)?.record.name}${count ? ` ×${figure(count)}` : ''}`

/** What the threat at this index does, if it and those before it all happen, at the first of these lengths that it reaches. */
export function blowText(threat: number, { chance }: Threat, timelines: Timeline[]): string {
  for (const timeline of timelines) {
    const blow = timeline.blows.find((each) => each.threat === threat)
    if (blow)
      return `${timeline === timelines[0] ? '' : `Only if it lasts ${timeline.minutes} min or more. `}${effectOf(blow)}`
  }
  return chance === 0 ? 'It never happens.' : `Too late: the ritual is over by round ${timelines.at(-1)!.rounds}.`
}

function effectOf({ before, after, supplyLost, isRuin }: Blow): string {
  if (isRuin) return `Ruins it; ${figure(after)} of ${figure(before)} P.P.E. carries to a restart.`
  if (before > after) return `Leaks ${figure(before - after)} of the ${figure(before)} P.P.E. gathered.`
  return supplyLost > 0
    ? `Lowers the supply by ${figure(supplyLost)}; the ${figure(before)} gathered stays.`
    : 'Nothing is lost.'
}
