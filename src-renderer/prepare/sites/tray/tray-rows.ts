import { groupBy } from '#engine/base/group-by'
import { folded } from '#engine/base/words'
import type { Character } from '#engine/campaign/records/character'
import { rowsOf, type Table } from '#engine/campaign/table'
import type { SiteDrag } from '#engine/site/drops'

export interface TrayRow {
  key: string
  name: string
  drag: SiteDrag
  isGroup?: boolean
}

/** Each group and then its people, the party first and those with no group last. A crowd cannot stand in a site. */
export function peopleRows(characters: Table<Character>, party: string): TrayRow[] {
  const singles = rowsOf(characters).filter(({ count }) => count === 1)
  const rank = (group: string) => (group === folded(party) ? 0 : group ? 1 : 2)
  return [...groupBy(singles, ({ group = '' }) => folded(group))]
    .toSorted(([a], [b]) => rank(a) - rank(b))
    .flatMap(([group, people]): TrayRow[] => [
      { key: `group ${group}`, name: people[0]!.group ?? 'No group', drag: { kind: 'people', people }, isGroup: true },
      ...people.map((one): TrayRow => ({
        key: `person ${one.id}`,
        name: one.name,
        drag: { kind: 'people', people: [one] },
      })),
    ])
}
