// The cells of one row as values, each under its column's key.
import { readHeadcount } from '../campaign/edits/naming'
import { LIMITS } from '../base/fields'
import { Refusal } from '../base/refusal'
import { figure, quoted } from '../base/words'
import { TICK, type CellContext } from './cells/cells'
import { columnAt, type Column } from './columns'
import type { Grid, GridRow, Remark } from './grid'
import { NO_VALUE, unguarded, withoutMarkup } from './text'

export interface RowValues {
  values: Map<string, unknown>
  remarks: Remark[]
  /** `P.P.E. "1,200"`, to begin a message about a value. */
  cite(key: string): string
}

const LONGEST_FIGURE = 2000
const VERBATIM = ['name', 'trueName', 'group', 'notes', 'asRitual', 'id', 'granted.patron']

export function rowReader({ list, headings, mapping, rows }: Grid): (row: GridRow) => RowValues {
  const sources = mapping
    .flatMap((key, at) =>
      key ? { column: columnAt(list, key), at, heading: headings[at] || columnAt(list, key).title } : [],
    )
    // A pool may be written as dice plus P.E.
    .sort((a, b) => Number(b.column.key === 'pe') - Number(a.column.key === 'pe'))
  const byKey = new Map(sources.map((source) => [source.column.key, source]))
  // Where some rows have a tick, a blank is a no.
  const ticked = new Set(
    sources.filter(({ at }) => rows.some(({ cells }) => TICK.test(cells[at] ?? ''))).map(({ column }) => column),
  )

  return (row) => {
    const values = new Map<string, unknown>()
    const implied = new Map<string, unknown>()
    const remarks = [...row.remarks]
    const cite = (key: string) => {
      const source = byKey.get(key)
      return source ? `${source.heading} ${quoted(row.cells[source.at] ?? '')}` : columnAt(list, key).title
    }

    for (const { column, at, heading } of sources) {
      const { key } = column
      const typed = unguarded(row.cells[at] ?? '')
      const text = VERBATIM.includes(key)
        ? typed
        : withoutMarkup(typed).replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
      if (VERBATIM.includes(key) ? !text : NO_VALUE.test(text)) {
        if (!text && ticked.has(column) && column.isFlag) values.set(key, false)
        continue
      }
      const implications: [string, unknown][] = []
      const cell: CellContext = {
        heading,
        doubt: (message) => remarks.push({ severity: 'warning', message: `${cite(key)} ${message}.` }),
        imply: (other, value) => void implications.push([other, value]),
        earlier: (other) => values.get(other),
      }
      try {
        const longest = VERBATIM.includes(key) || key === 'knows' ? LIMITS.notes : LONGEST_FIGURE
        if (text.length > longest) throw new Refusal(`is too long: the limit is ${figure(longest)} characters`)
        const value = column.read(text, cell)
        if (value !== undefined) values.set(key, value)
        for (const [other, implication] of implications) implied.set(other, implication)
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
        remarks.push(unreadable(column, `${cite(key)} ${thrown.message}`))
      }
    }
    for (const [key, value] of implied) if (!values.has(key)) values.set(key, value)
    if (list === 'characters' && !values.has('count')) takeHeadcount(values, remarks)
    return { values, remarks, cite }
  }
}

export const unreadable = ({ isVital }: Column, why: string): Remark =>
  isVital ? { severity: 'error', message: `${why}.` } : { severity: 'warning', message: `${why}, so it was left out.` }

/** "Cultist x60", "60 cultists" or "Cultists (60)", but not "3 Finger Jack" or "Guard (2)". */
function takeHeadcount(values: Map<string, unknown>, remarks: Remark[]): void {
  const typed = String(values.get('name') ?? '')
  if (typed.length > 200) return
  const { name, count } = readHeadcount(typed.replace(/(?:\([x×] ?|(?<=s) \()([\d,.]+)\)$/i, ' x$1'))
  const isPlain = !/^[\d,.]+ [^x×*]/i.test(typed) || /s$/i.test(name)
  if (count === 1 || !isPlain) return
  values.set('name', name).set('count', count)
  remarks.push({ severity: 'note', message: `${quoted(typed)} was read as a crowd of ${figure(count)}.` })
}
