// What a source offers: once as an average with its lines, and once as the dice may fall.
import type { Source } from '../../campaign/campaign'
import type { Character } from '../../campaign/records/character'
import { clamp, scale, type Distribution } from '../../dice/distribution'
import { limited, multiplied, sumOf, type Line } from '../../rules/total'
import { figure } from '../../base/words'
import { isMage } from '../../people/implants'
import { oddPointsOf } from '../../people/odd-points'
import { chancesOfHolding, DEATH_FACTOR, heldBy } from '../../people/pool'
import type { Rules } from '../../rules/rules'
import { roomOf } from './limits'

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
function oddOfferOf(source: Source, { pledge = Infinity, sacrifice }: Terms, heads: number): number {
  if (source.list !== 'characters') return 0
  const odd = oddPointsOf(source.record, 'own', heads)
  return sacrifice ? DEATH_FACTOR * odd : pledge > (source.record.current ?? 0) ? odd : 0
}

/** What so many heads of one source have to give, on average. */
export interface Gift {
  /** What each head offers of its own. */
  offer: Line[]
  /** What they all do. */
  own: number
  /** G6: the most that they can pass on. */
  room: number
  /** G7: it counts only along a line of the same patron. */
  granted: number
}

export function giftOf(source: Source, terms: Terms, heads: number, rules: Rules): Gift {
  const living = livingIn(source, terms)
  const offer = offerOf(source, terms, rules)
  const pledge = sumOf(offer)
  return {
    offer,
    own: heads * pledge + oddOfferOf(source, terms, heads),
    // A mage who refills has endless room, and no heads times that would be no number.
    room: living && isMage(living) && heads > 0 ? heads * roomOf(living, pledge, rules) : Infinity,
    granted: living?.granted ? heads * living.granted.ppe + oddPointsOf(living, 'granted', heads) : 0,
  }
}

/** Undefined for a thing, and for a sacrifice. */
export const livingIn = (source: Source, { sacrifice }: Terms): Character | undefined =>
  source.list === 'characters' && !sacrifice ? source.record : undefined

/** G9 */
export function rolledOfferOf(person: Character, { pledge = Infinity, sacrifice }: Terms, rules: Rules): Distribution {
  const held = chancesOfHolding(person, rules)
  return sacrifice ? scale(held, DEATH_FACTOR) : clamp(held, 0, pledge)
}
