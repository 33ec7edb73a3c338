// What one head offers of its own: once as an average with its lines, and once as the dice may fall.
import type { Source } from '../../campaign/campaign'
import type { Character } from '../../campaign/records/character'
import { clamp, scale, type Distribution } from '../../dice/distribution'
import { limited, multiplied, type Line } from '../../explain/total'
import { figure } from '../../explain/words'
import { oddPointsOf } from '../../people/odd-points'
import { chancesOfHolding, DEATH_FACTOR, heldBy } from '../../people/pool'
import type { Rules } from '../../rules/rules'

export interface Terms {
  pledge?: number
  sacrifice: boolean
}

/** G6, G8 */
export function offerOf(source: Source, { pledge, sacrifice }: Terms, rules: Rules): Line[] {
  const pledged = (lines: Line[]) =>
    pledge === undefined ? lines : limited(lines, pledge, `Kept back from a pledge of ${figure(pledge)}`, 'G6')
  switch (source.list) {
    case 'characters': {
      const { lines } = heldBy(source.record, rules)
      return sacrifice ? multiplied(lines, DEATH_FACTOR, 'Released in death', 'P7') : pledged(lines)
    }
    case 'fetishes':
      return pledged([{ label: 'Stored', amount: source.record.stored, rule: 'G8' }])
    case 'props':
      return pledged([{ label: 'Set by the GM', amount: source.record.ppe, rule: 'G8' }])
  }
}

/** G9: what so many heads of a crowd that has paid before can offer over and above `offerOf` for each. */
export function oddOfferOf(source: Source, { pledge = Infinity, sacrifice }: Terms, heads: number): number {
  if (source.list !== 'characters') return 0
  const odd = oddPointsOf(source.record, 'own', heads)
  return sacrifice ? DEATH_FACTOR * odd : pledge > (source.record.current ?? 0) ? odd : 0
}

/** G9 */
export function rolledOfferOf(person: Character, { pledge = Infinity, sacrifice }: Terms, rules: Rules): Distribution {
  const held = chancesOfHolding(person, rules)
  return sacrifice ? scale(held, DEATH_FACTOR) : clamp(held, 0, pledge)
}
