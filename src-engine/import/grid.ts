import type { Problem } from '../campaign/problem'
import type { ImportList } from './columns'
import type { Mapping } from './labels'

/** What the GM should know about a row. One that is an error keeps the row out. */
export type Remark = Pick<Problem, 'severity' | 'message'>

export interface GridRow {
  /** "Row 4", or for a stat block "Line 12". */
  place: string
  cells: string[]
  remarks: Remark[]
}

/** A table, or a run of stat blocks set out as one. The GM may change its `list` and its `mapping`. */
export interface Grid {
  /** The name of its sheet, in a workbook. */
  sheet: string
  /** Blank where a table has none. */
  headings: string[]
  rows: GridRow[]
  list: ImportList
  mapping: Mapping
}
