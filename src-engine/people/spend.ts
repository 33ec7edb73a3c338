// The changes that play makes to a person's pools. Each takes a draft.
import { current } from 'immer'
import type { Campaign } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import { rowsOf } from '../campaign/table'
import { heldBy, poolOf } from './pool'

/** A full pool is stored as no figure at all, so that it goes on following the pool. */
export function setHeld(person: Character, amount: number): void {
  if (amount === poolOf(person).value) delete person.current
  else person.current = amount
}

/** G9: a crowd has one figure for all its heads, so what some of them give is shared out, rounded up (ruling). */
export function spendOwn(person: Character, amount: number): void {
  if (amount > 0) setHeld(person, Math.max(0, heldBy(person).value - Math.ceil(amount / person.count)))
}

/** P4 */
export const grantedSize = ({ granted }: Character): number => granted?.size ?? granted?.ppe ?? 0

/** P4: never more than its size. */
export function setGranted(person: Character, amount: number, size = grantedSize(person)): void {
  if (!person.granted) return
  person.granted.ppe = Math.max(0, Math.min(size, amount))
  if (person.granted.ppe === size) delete person.granted.size
  else person.granted.size = size
}

export function spendGranted(person: Character, amount: number): void {
  if (person.granted && amount > 0) setGranted(person, person.granted.ppe - Math.ceil(amount / person.count))
}

/** A crowd loses heads. The last to die stays on the roster, marked as dead. */
export function slay(person: Character, heads = 1): void {
  if (heads < person.count) {
    person.count -= heads
  } else {
    person.dead = true
    setGranted(person, 0)
  }
}

/** L5, W11: for everyone. Gives the names of those who had used any. */
export function renew(draft: Campaign, tally: 'activationsUsed' | 'leyPointsSpent'): string[] {
  const people = rowsOf(current(draft.characters)).filter((person) => person[tally] > 0)
  for (const { id } of people) draft.characters.byId.get(id)![tally] = 0
  return people.map(({ name }) => name)
}
