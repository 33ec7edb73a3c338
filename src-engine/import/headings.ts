// Which rows of a sheet are headings.
import type { ImportList } from './columns'
import { mappingFor, matchLabel, OTHER_FIGURES } from './labels'
import { keyOf } from './text'

/** How far down a sheet its first headings may be. */
export const TITLE_ROWS = 100

const NAME_AND_MORE = 2.5
const FIGURE_KEYS = ['level', 'ppe', 'cost', 'count']

const keysOf = (cell: string) =>
  [matchLabel('characters', cell), matchLabel('spells', cell)].map((match) => match?.column.key ?? '')
export const isNameLabel = (cell: string): boolean => keysOf(cell).includes('name')
const isFigureLabel = (cell: string) => keysOf(cell).some((key) => FIGURE_KEYS.includes(key))
export const isLabel = (cell: string): boolean =>
  OTHER_FIGURES.has(keyOf(cell)) || Boolean(matchLabel('characters', cell))
export const hasFigures = (cells: string[]): boolean => cells.some((cell) => /^[+-]?\d[\d,.]*(d\d.*)?$/i.test(cell))

/** How many different fields these cells name, as labels of a person's or of a spell's. */
function labelsAmong(cells: string[]): number {
  const count = (list: ImportList) => mappingFor(list, cells).filter(Boolean).length
  return Math.max(count('characters'), count('spells'))
}

/** How much a row looks like headings; 0 if not at all. One with figures is more likely labels and their values. */
export function headingScore(cells: string[]): number {
  const isOfValues =
    hasFigures(cells) && !cells.some((cell, i) => isNameLabel(cell) && isFigureLabel(cells[i + 1] ?? ''))
  return isOfValues ? 0 : labelsAmong(cells) + (cells.some(isNameLabel) ? 0.5 : 0)
}

/** "Name, Ilse" over "Level, 7" is a character sheet. */
function isCharacterSheet(cells: string[], below: string[] = []): boolean {
  const at = cells.findIndex(isNameLabel)
  return isLabel(below[at] ?? '') && !isLabel(cells[at + 1] ?? '') && hasFigures(below)
}

export const firstHeadingsIn = (rows: string[][]): number =>
  rows.findIndex((cells, i) => headingScore(cells) >= NAME_AND_MORE && !isCharacterSheet(cells, rows[i + 1]))

/** Further down it takes more, since "Ilse, NPC, Mage" is somebody's row. */
export const isLaterHeadings = (cells: string[]): boolean =>
  !hasFigures(cells) && cells.some(isFigureLabel) && headingScore(cells) >= NAME_AND_MORE
