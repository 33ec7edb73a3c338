import type { Id } from '#engine/base/fields'

export interface Selection {
  ids: ReadonlySet<Id>
  /** The row that the keys act from. */
  cursor?: Id
  /** Where a range begins. */
  anchor?: Id
}

/** A plain click, one with Shift, and one with Ctrl. */
export type Way = 'only' | 'range' | 'toggle'

export const only = (id: Id | undefined): Selection => ({
  ids: new Set(id === undefined ? [] : [id]),
  cursor: id,
  anchor: id,
})

export function selecting(selection: Selection, shown: readonly Id[], id: Id, way: Way): Selection {
  if (way === 'only') return only(id)
  if (way === 'toggle') {
    const ids = new Set(selection.ids)
    if (!ids.delete(id)) return { ids: ids.add(id), cursor: id, anchor: id }
    const other = [...ids].at(-1)
    return other === undefined ? selection : { ids, cursor: other, anchor: other }
  }
  const ends = [shown.indexOf(selection.anchor ?? id), shown.indexOf(id)]
  return { ...selection, ids: new Set(shown.slice(Math.min(...ends), Math.max(...ends) + 1)), cursor: id }
}

/** What is out of sight is never selected, so it cannot be changed unseen. With nothing left, it is the first row. */
export function within({ ids, cursor, anchor }: Selection, shown: readonly Id[]): Selection {
  const kept = new Set(shown.filter((id) => ids.has(id)))
  if (kept.size === 0) return only(shown[0])
  const [first] = kept
  const ifKept = (id: Id | undefined) => (id !== undefined && kept.has(id) ? id : first)
  return { ids: kept, cursor: ifKept(cursor), anchor: ifKept(anchor) }
}

/** The row that takes the place of those that are about to go. */
export const successor = ({ ids, cursor }: Selection, shown: readonly Id[]): Id | undefined =>
  shown.slice(shown.indexOf(cursor!)).find((id) => !ids.has(id)) ?? shown.findLast((id) => !ids.has(id))
