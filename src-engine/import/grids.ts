import { Refusal } from '../base/refusal'
import type { ImportList } from './columns'
import type { Grid } from './grid'
import { firstHeadingsIn, TITLE_ROWS } from './headings'
import { mappingFor } from './labels'
import { isCaster } from './cells/occupations'
import type { Worksheet } from './worksheet'
import { statBlocksIn } from './stat-blocks/stat-blocks'
import { looseTableIn, tablesIn } from './tables'

/** A character sheet kept in cells reads as a stat block does. */
const textOf = ({ text, rows }: Worksheet) =>
  text ?? rows.map((cells) => cells.filter(Boolean).join('\t').replaceAll('\n', ' ')).join('\n')

/** A character sheet may end in a table of his spells. */
function blocksOverTables({ name, rows, separator = '\t' }: Worksheet): Grid[] {
  const above = rows.slice(0, Math.max(0, firstHeadingsIn(rows.slice(0, TITLE_ROWS))))
  const blocks = statBlocksIn(name, above.map((cells) => cells.filter(Boolean).join(separator)).join('\n'))
  return blocks.filter(({ mapping }) => mapping.includes('ppe'))
}

const hasNamedFigures = ({ rows }: Grid) => rows.some(({ cells: [name, ...figures] }) => name && figures.some(Boolean))

/** The content alone tells a table from stat blocks. */
function gridsInSheet(sheet: Worksheet): Grid[] {
  const tables = tablesIn(sheet)
  if (tables.length > 0) return [...blocksOverTables(sheet).filter(hasNamedFigures), ...tables]
  const blocks = statBlocksIn(sheet.name, textOf(sheet))
  if (blocks.some(hasNamedFigures)) return blocks
  const loose = looseTableIn(sheet)
  return blocks.length > 0 && !loose[0]?.mapping.some(Boolean) ? blocks : loose
}

export function gridsIn(sheets: Worksheet[]): Grid[] {
  const grids = sheets.flatMap(gridsInSheet)
  if (grids.length === 0) throw new Refusal('there is nothing in it to import.')
  const filled = grids.filter(({ rows }) => rows.length > 0)
  if (filled.length === 0) throw new Refusal('it has headings, but no rows under them.')
  return filled
}

/** The same cells, read as people or as spells. */
export const regridded = (grid: Grid, list: ImportList): Grid =>
  list === grid.list ? grid : { ...grid, list, mapping: mappingFor(list, grid.headings) }

/** With one column read as another field, or as none. A field is read from one column only. */
export const remapped = (grid: Grid, at: number, key: string | undefined): Grid => ({
  ...grid,
  mapping: grid.mapping.map((other, i) => (i === at ? key : other === key ? undefined : other)),
})

/** The sheets of notes and sums that a workbook has beside its tables. A lone table stays, for the GM to map. */
export function straysAmong(grids: Grid[]): Grid[] {
  const strays = grids.filter(({ mapping }) => !mapping.includes('name'))
  return strays.length < grids.length ? strays : []
}

/** What follows for new people from there being no column for it. */
export function gapsIn({ list, mapping, rows }: Grid): string[] {
  const levelsAt = mapping.indexOf('level')
  const hasClassInLevels = rows.some(({ cells }) => isCaster(cells[levelsAt] ?? ''))
  const lacks = (...keys: string[]) => list === 'characters' && !keys.some((key) => mapping.includes(key))
  return [
    ...(lacks('level', 'class') ? ['No column is read as Level, so new people are level 1.'] : []),
    ...(lacks('mage', 'class', 'knows') && !hasClassInLevels
      ? ['No column is read as Mage or O.C.C., so new people are not mages.']
      : []),
  ]
}
