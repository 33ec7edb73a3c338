// G9: a crowd has one figure for each pool. What will not divide among its heads is kept beside that figure.
import type { Character } from '../campaign/records/character'

/** The odd points of one pool that so many of the heads have between them. */
export function oddPointsOf(person: Character, pool: 'own' | 'granted', heads = person.count): number {
  const [odd, each] = pool === 'own' ? [person.odd, person.current] : [person.granted?.odd, person.granted?.ppe]
  if (!odd || odd.over !== each || person.dead) return 0
  return Math.floor((Math.min(odd.heads, person.count - 1) * heads) / person.count)
}
