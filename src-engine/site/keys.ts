import type { Id } from '../base/fields'
import { lettered } from '../base/words'
import type { Site } from '../campaign/records/site'

/** The letter under which each warded thing is found on the GM's sheet and its plan. */
export function keysOf({ things, wards }: Site): Map<Id, string> {
  const bearers = new Set(wards.map(({ on }) => on))
  return new Map(things.filter(({ id }) => bearers.has(id)).map(({ id }, i) => [id, lettered(i)]))
}
