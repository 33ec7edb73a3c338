// What importing would do to a campaign, row by row.
import { sumBy } from '../base/arithmetic'
import { RECORD_SCHEMAS, type Campaign, type Records } from '../campaign/campaign'
import { idMaker, idsTakenFor, takeNamesake } from '../campaign/edits/naming'
import { setAt, valueAt } from '../base/paths'
import { id as idField, LIMITS, type Id } from '../base/fields'
import { isSame } from '../base/same'
import { rowsOf } from '../campaign/table'
import { hasError } from '../campaign/problem'
import { Refusal } from '../base/refusal'
import { figure, folded, lettered, quoted } from '../base/words'
import { groupBy } from '../base/group-by'
import { columnAt, COLUMNS, PLURALS, type ImportList } from './columns'
import type { Grid, GridRow, Remark } from './grid'
import { SpellIndex } from './cells/known-spells'
import { matchLabel } from './labels'
import { doubtsAbout, settlePerson } from './people'
import { rowReader, unreadable, type RowValues } from './row'

export type Imported = Records[ImportList]

/** As much of a campaign as an import needs. */
export interface Roster {
  characters: Records['characters'][]
  spells: Records['spells'][]
  /** Those that a new person cannot have. */
  takenIds: Id[]
}

export const rosterOf = (campaign: Campaign): Roster => ({
  characters: rowsOf(campaign.characters),
  spells: rowsOf(campaign.spells),
  takenIds: idsTakenFor(campaign, 'characters'),
})

export const FATES = ['new', 'updated', 'unchanged', 'unread'] as const
export type Fate = (typeof FATES)[number]

export interface Outcome {
  place: string
  fate: Fate
  /** Absent for a row that is unread. */
  record?: Imported
  /** The columns that the row gave a value for. */
  given: string[]
  /** For an update: the columns that differ, with what they were. */
  changes: { key: string; was: unknown }[]
  remarks: Remark[]
}

export interface GridPlan {
  list: ImportList
  /** About the table as a whole. */
  remarks: Remark[]
  outcomes: Outcome[]
}

export function planImport(roster: Roster, grids: Grid[]): GridPlan[] {
  const plans = new Map<Grid, GridPlan>()
  const spells = new Map(roster.spells.map((spell) => [spell.id, spell]))
  // Spells go first, since people may know them.
  for (const list of ['spells', 'characters'] as const) {
    const ofList = grids.filter((grid) => grid.list === list)
    if (sumBy(ofList, ({ rows }) => rows.length) > LIMITS.list)
      throw new Refusal(`too many rows for one campaign: the limit is ${figure(LIMITS.list)} ${PLURALS[list]}.`)
    const planner = new Planner(list, roster, new SpellIndex([...spells.values()]))
    for (const grid of ofList) {
      const plan = planner.plan(grid)
      plans.set(grid, plan)
      for (const { record } of plan.outcomes) if (record && 'cost' in record) spells.set(record.id, record)
    }
  }
  return grids.map((grid) => plans.get(grid)!)
}

const NAMELESS: Remark = { severity: 'error', message: 'It has no name.' }

const SUMMARY = /^((grand |sub-?)?totals?|sum|average|mean)( p\.?p\.?e\.?)?:?$/i
const FOOTNOTE = /^(#|\/\/|\*\s|(notes?|source|exported|generated|updated)\b.*:)/i

class Planner {
  /** The campaign's records that no row has claimed yet, by name. */
  private readonly unclaimed: Map<string, Imported[]>
  private readonly firstPlaces = new Map<string, string>()
  private readonly freshId: (wanted: Id | undefined, name: string) => Id

  constructor(
    private readonly list: ImportList,
    roster: Roster,
    private readonly spells: SpellIndex,
  ) {
    const records: Imported[] = roster[list]
    this.unclaimed = groupBy(records, ({ name }) => folded(name))
    this.freshId = idMaker(list === 'characters' ? roster.takenIds : records.map(({ id }) => id))
  }

  plan(grid: Grid): GridPlan {
    const remarks = remarksOn(grid)
    const read = rowReader(grid)
    const mapped = new Set(grid.mapping)
    const outcomes = grid.rows.map((row) =>
      mapped.has('name') ? this.outcomeOf(row, read(row), mapped) : unread(row, []),
    )
    return { list: this.list, remarks, outcomes }
  }

  private outcomeOf(row: GridRow, rowValues: RowValues, mapped: ReadonlySet<unknown>): Outcome {
    const { values, remarks } = rowValues
    const name = values.get('name') as string | undefined
    if (name === undefined) return unread(row, hasError(remarks) ? remarks : [NAMELESS])
    if (!values.has('id') && (SUMMARY.test(name) || (FOOTNOTE.test(name) && row.cells.filter(Boolean).length === 1)))
      return unread(row, [{ severity: 'note', message: `${quoted(name)} was taken for a total or a note.` }])

    const wantedId = idField.safeParse(values.get('id')).data
    values.delete('id')
    const before = takeNamesake(this.unclaimed, name, wantedId)
    if (this.list === 'characters') settlePerson(rowValues, this.spells)
    const record = this.checked(before ?? { id: this.freshId(wantedId, name) }, rowValues)
    if (!record || hasError(remarks)) return unread(row, remarks)

    const first = this.firstPlaces.get(folded(name))
    if (first) remarks.push({ severity: 'warning', message: `${first} has the same name. They are kept apart.` })
    else this.firstPlaces.set(folded(name), row.place)
    if (!before && 'mage' in record) remarks.push(...doubtsAbout(record, rowValues, mapped))

    const given = [...values.keys()]
    const changes = before ? changesBetween(before, record, given) : []
    return {
      place: row.place,
      fate: !before ? 'new' : changes.length > 0 ? 'updated' : 'unchanged',
      record,
      given,
      changes,
      remarks,
    }
  }

  /** The record with the row's values in it, less any that its schema refuses. */
  private checked(base: object, rowValues: RowValues): Imported | undefined {
    const { values, remarks, cite } = rowValues
    const draft = structuredClone(base)
    for (const [key, value] of values) setAt(draft, key.split('.'), value)
    const { data, error } = RECORD_SCHEMAS[this.list].safeParse(draft)
    if (data) return data

    const { path, message } = error.issues[0]!
    const column = COLUMNS[this.list].find(({ key }) => `${path.join('.')}.`.startsWith(`${key}.`))!
    if (values.has(column.key)) remarks.push(unreadable(column, `${cite(column.key)} ${message.replace(/\.$/, '')}`))
    else if (!hasError(remarks)) remarks.push(unreadable(column, `${column.title} is not given`))
    if (column.isVital) return undefined
    // A field that is missing takes its group with it, as a patron does the P.P.E. that he grants.
    const dropped = [...values.keys()].filter((key) =>
      values.has(column.key) ? key === column.key : key.startsWith(`${String(path[0])}.`),
    )
    for (const key of dropped) values.delete(key)
    return dropped.length > 0 ? this.checked(base, rowValues) : undefined
  }
}

const unread = ({ place }: GridRow, remarks: Remark[]): Outcome => ({
  place,
  fate: 'unread',
  given: [],
  changes: [],
  remarks,
})

function changesBetween(before: Imported, after: Imported, keys: string[]): Outcome['changes'] {
  return keys.flatMap((key) => {
    const [was, is] = [before, after].map((record) => valueAt(record, key.split('.')))
    return isSame(was, is) ? [] : { key, was }
  })
}

const NO_NAMES =
  'No column is read as the name. A table needs one headed "Name"; a stat block needs a line like "Level: 3".'

function remarksOn({ list, headings, mapping }: Grid): Remark[] {
  if (!mapping.includes('name')) return [{ severity: 'error', message: NO_NAMES }]
  const called = (i: number) => `${lettered(i)}${headings[i] ? ` (${quoted(headings[i])})` : ''}`
  return headings.flatMap((heading, i) => {
    const key = mapping[i] ? undefined : matchLabel(list, heading)?.column.key
    if (!key || !mapping.includes(key)) return []
    const message = `${columnAt(list, key).title} is read from column ${called(mapping.indexOf(key))}, and not from ${called(i)}.`
    return { severity: 'warning', message }
  })
}
