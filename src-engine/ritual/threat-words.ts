import type { Threat } from '../campaign/records/ritual'
import { figure } from '../explain/words'
import type { RitualSetup } from './setup'
import type { Timeline } from './timeline'

export const threatText = ({ interrupt = 0, remove }: Threat, { sources }: RitualSetup): string =>
  remove === undefined
    ? `The leader is interrupted for ${figure(interrupt)} s`
    : `${sources.get(remove)?.record.name} is removed`

/** What the threat at this index does, if it and those before it all happen. */
export function blowText(threat: number, { chance }: Threat, { blows, rounds }: Timeline): string {
  const blow = blows.find((each) => each.threat === threat)
  if (!blow) return chance === 0 ? 'It never happens.' : `Too late: the ritual is over by round ${rounds}.`
  const { before, after, supplyLost, isRuin } = blow
  if (isRuin) return `Ruins it; ${figure(after)} of ${figure(before)} P.P.E. carries to a restart.`
  if (before > after) return `Leaks ${figure(before - after)} of the ${figure(before)} P.P.E. gathered.`
  return supplyLost > 0
    ? `Lowers the supply by ${figure(supplyLost)}; the ${figure(before)} gathered stays.`
    : 'Nothing is lost.'
}
