// What a source offers: once as an average with its lines, and once as the dice may fall.
import { figure } from '../base/words'
import { personIn, type Source } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import type { Link } from '../campaign/records/ritual'
import { clamp, scale, type Distribution } from '../dice/distribution'
import { isMage } from '../people/implants'
import { oddPointsOf } from '../people/odd-points'
import { chancesOfHolding, DEATH_FACTOR, heldBy } from '../people/pool'
import type { Rules } from '../rules/rules'
import { limited, multiplied, sumOf, type Line } from '../rules/total'
import { roomOf } from './limits'

export type LinkTerms = Pick<Link, 'pledge' | 'sacrifice'>

export const FULL_PLEDGE: LinkTerms = { sacrifice: false }

/** G6, G8: for one head. */
export function offerOf({ list, record }: Source, { pledge, sacrifice }: LinkTerms, rules: Rules): Line[] {
  const pledged = (lines: Line[]) =>
    pledge === undefined ? lines : limited(lines, pledge, `Kept back from a pledge of ${figure(pledge)}`, 'G6')
  if (list === 'fetishes') return pledged([{ label: 'Stored', amount: record.stored, rule: 'G8' }])
  if (list === 'props') return pledged([{ label: 'Set by the GM', amount: record.ppe, rule: 'G8' }])
  const { lines } = heldBy(record, rules)
  return sacrifice ? multiplied(lines, DEATH_FACTOR, 'Released in death', 'P7') : pledged(lines)
}

/** G9: `offerOf`, with the dice rolled. */
export function rolledOfferOf(
  person: Character,
  { pledge = Infinity, sacrifice }: LinkTerms,
  rules: Rules,
): Distribution {
  const held = chancesOfHolding(person, rules)
  return sacrifice ? scale(held, DEATH_FACTOR) : clamp(held, 0, pledge)
}

/** G9: what so many heads of a crowd that has paid before can offer over and above `offerOf` for each. */
function oddOfferOf({ list, record }: Source, { pledge = Infinity, sacrifice }: LinkTerms, heads: number): number {
  if (list !== 'characters') return 0
  const odd = oddPointsOf(record, 'own', heads)
  return sacrifice ? DEATH_FACTOR * odd : pledge > (record.current ?? 0) ? odd : 0
}

/** What so many heads of one source have to give, on average. */
export interface Gift {
  /** What each head offers of its own. */
  offer: Line[]
  /** What they all do. */
  own: number
  /** G6: the most that they can pass on. */
  room: number
  /** G7: it passes outside every room, but only along a line of the same patron. */
  granted: number
}

export function giftOf(source: Source, terms: LinkTerms, heads: number, rules: Rules): Gift {
  const living = livingGiver(source, terms)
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
export const livingGiver = (source: Source, { sacrifice }: LinkTerms) => (sacrifice ? undefined : personIn(source))
