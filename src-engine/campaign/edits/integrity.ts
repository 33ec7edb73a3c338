// What reading a file checks of ids and pointers, for only what an edit touched. The rest was sound before it.
import { isSourceList, SOURCE_LISTS, type Campaign, type ListName, type Records } from '../campaign'
import { danglingFault, danglingReference, repeatAmongSources, repeatInside, type Fault } from '../file/faults'
import type { Id } from '../../base/fields'
import { isDangling, referencesFrom } from '../references'
import type { Changes } from '../rows'

/** A changed row, with its record as a file of it would be read. A deleted one has no record. */
export interface ReadRow {
  list: ListName
  id: Id
  record: Records[ListName] | undefined
}

export function integrityFault(
  before: Campaign,
  after: Campaign,
  orders: Changes['orders'],
  rows: ReadRow[],
): Fault | undefined {
  const isNew = ({ list, id }: ReadRow) => !before[list].byId.has(id)
  const added = rows.filter((row) => row.record && isNew(row))
  const deleted = rows.filter((row) => !row.record && !isNew(row))
  const relisted = new Set([...orders, ...added, ...deleted].map(({ list }) => list))
  return (
    firstFault(relisted, (list) => orderFault(after, list)) ??
    firstFault(added, (row) => sharedIdFault(after, row)) ??
    firstFault(rows, (row) => rowFault(after, row)) ??
    // Anything may have named what is gone, so a deletion is the one edit that reads the whole campaign.
    (deleted.length > 0 ? danglingReference(after) : undefined)
  )
}

function firstFault<Item>(items: Iterable<Item>, faultOf: (item: Item) => Fault | undefined): Fault | undefined {
  for (const item of items) {
    const fault = faultOf(item)
    if (fault) return fault
  }
  return undefined
}

function orderFault(campaign: Campaign, list: ListName): Fault | undefined {
  const { order, byId } = campaign[list]
  const isSound = order.length === byId.size && new Set(order).size === byId.size && order.every((id) => byId.has(id))
  return isSound ? undefined : { path: [list], message: 'must list each of its records once.' }
}

function sharedIdFault(campaign: Campaign, { list, id }: ReadRow): Fault | undefined {
  if (!isSourceList(list)) return undefined
  const homes = SOURCE_LISTS.filter((home) => campaign[home].byId.has(id))
  return repeatAmongSources(homes.map((home) => ({ id, path: [home] })))
}

function rowFault(campaign: Campaign, { list, id, record }: ReadRow): Fault | undefined {
  if (!record) return undefined
  const indexOf = () => campaign[list].order.indexOf(id)
  if (record.id !== id) return { path: [list, indexOf(), 'id'], message: 'is not the id that it is kept under.' }
  const dangling = referencesFrom(list, record).find((reference) => isDangling(campaign, reference))
  return repeatInside(list, record, indexOf) ?? (dangling && danglingFault(campaign, dangling))
}
