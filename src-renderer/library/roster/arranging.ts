// Which rows a table shows, and in what order.
import { memoizeByIdentity } from '#engine/base/memoize'
import { plain } from '../../ui/search'
import type { Column, Row } from './columns'

/** "Guard 2" comes before "Guard 10". */
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })

/** Blank cells come last either way, and equals keep their order. */
export function sorted(rows: Row[], { rank, text }: Column, isDescending: boolean): Row[] {
  const keyed = rows.map((row) => ({ row, key: rank ? rank(row) : text(row) || undefined }))
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
    const order = a === b ? 0 : typeof a === 'string' ? collator.compare(a, String(b)) : a - Number(b)
    return isDescending ? -order : order
  })
  return keyed.map(({ row }) => row)
}

/** Gives a search for the rows that have every word of a query somewhere in these columns. */
export function searchIn(columns: Column[]): (rows: Row[], query: string) => Row[] {
  const textIn = (row: Row, some: Column[]) => plain(some.map(({ text }) => text(row)).join(' '))
  // Where a record is used can change while the record does not.
  const [uses, own] = [columns.filter(({ kind }) => kind === 'uses'), columns.filter(({ kind }) => kind !== 'uses')]
  const ownText = memoizeByIdentity((row: Row) => textIn(row, own))

  return (rows, query) => {
    const words = plain(query).split(' ').filter(Boolean)
    if (words.length === 0) return rows
    return rows.filter((row) => {
      const missing = words.filter((word) => !ownText(row).includes(word))
      if (missing.length === 0) return true
      const usesText = uses.some(({ text }) => text(row)) ? textIn(row, uses) : ''
      return missing.every((word) => usesText.includes(word))
    })
  }
}
