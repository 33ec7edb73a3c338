import type { Id } from '../base/fields'

/** Records by id, and the order in which the GM sees them. A `Map` makes any id safe, even `__proto__`. */
export interface Table<Row> {
  order: Id[]
  byId: Map<Id, Row>
}

export const tableOf = <Row extends { id: Id }>(rows: readonly Row[]): Table<Row> => ({
  order: rows.map(({ id }) => id),
  byId: new Map(rows.map((row) => [row.id, row])),
})

export const rowsOf = <Row>({ order, byId }: Table<Row>): Row[] => order.map((id) => byId.get(id)!)

/** The record that an optional reference points to. */
export const rowAt = <Row>(table: Table<Row>, id: Id | undefined): Row | undefined =>
  id === undefined ? undefined : table.byId.get(id)
