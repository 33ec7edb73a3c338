import type { Character } from '../campaign/records/character'
import type { Effect } from '../campaign/records/effect'

/** W3: a diabolist knows the common effects, and learns others in play. */
export function knowsEffect({ symbols }: Character, { id, common }: Effect): boolean {
  if (symbols?.lacks.includes(id)) return false
  return common || Boolean(symbols?.learned.includes(id))
}
