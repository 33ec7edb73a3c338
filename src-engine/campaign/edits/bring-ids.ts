// How records from outside find their place in a campaign.
import { folded } from '../../explain/words'
import type { Id } from '../records/fields'
import { idFor } from './naming'

/** Gives each newcomer the id that it came with if that is free, and otherwise one from its name. */
export function idMaker(others: Iterable<Id>): (wanted: Id | undefined, name: string) => Id {
  const taken = new Set(others)
  const suffixes = new Map<Id, number>()
  return (wanted, name) => {
    const stem = wanted !== undefined && !taken.has(wanted) ? wanted : idFor(name, () => false)
    let id = stem
    // Counting on from the last suffix keeps ten thousand guards from taking fifty million tries.
    while (taken.has(id)) {
      suffixes.set(stem, (suffixes.get(stem) ?? 1) + 1)
      id = `${stem}-${suffixes.get(stem)}`
    }
    taken.add(id)
    return id
  }
}

/** Takes a record of this name out of those grouped by `folded` name: the one with this id, or else the first. */
export function takeNamesake<Row extends { id: Id }>(
  unclaimed: Map<string, Row[]>,
  name: string,
  id: Id | undefined,
): Row | undefined {
  const namesakes = unclaimed.get(folded(name)) ?? []
  const at = id === undefined ? 0 : namesakes.findIndex((record) => record.id === id)
  return namesakes.splice(Math.max(at, 0), 1)[0]
}
