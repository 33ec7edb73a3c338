import { rowsOf, type Table } from '#engine/campaign/table'
import { didYouMean } from '#engine/base/nearest'
import { Refusal } from '#engine/base/refusal'
import { folded, quoted } from '#engine/base/words'

/** The record with this id or, failing that, the only one with this name. */
export function lookUp<Row extends { name: string }>(
  table: Table<Row>,
  noun: string,
  wanted: string,
  file: string,
): Row {
  const named = rowsOf(table).filter(({ name }) => folded(name) === folded(wanted))
  const found = table.byId.get(wanted) ?? (named.length === 1 ? named[0] : undefined)
  if (found) return found
  throw new Refusal(`${file}: no ${noun} has the id ${quoted(wanted)}.${didYouMean(wanted, table.order)}`)
}
