// One stat block as the cells of a row.
import { quoted } from '../../base/words'
import { groupBy } from '../../base/group-by'
import type { ImportList } from '../columns'
import type { Remark } from '../grid'
import { isCaster } from '../cells/occupations'
import { givesField, keyIn, type Section, type Stat } from './stat-sections'
import { pattern } from '../text'

interface StatRow {
  place: string
  /** By the keys of their columns. */
  cells: Map<string, string>
  remarks: Remark[]
}

/** A block may have several of these, and they add up. Of any other, the one with the best label is read. */
const JOINED_BY = new Map([
  ['knows', '; '],
  ['notes', '\n'],
])

export function rowOf(
  list: ImportList,
  { line, heading, stats }: Pick<Section, 'line' | 'heading' | 'stats'>,
): StatRow {
  const row: StatRow = { place: `Line ${line}`, cells: new Map(), remarks: [] }
  for (const [key, rivals] of groupBy(stats.filter(givesField), (stat) => keyIn(stat)!)) {
    const joint = JOINED_BY.get(key)
    row.cells.set(key, joint ? rivals.map(({ value }) => value).join(joint) : bestOf(rivals, row))
  }
  if (list === 'characters') {
    takeHeading(heading, row)
    if (!row.cells.has('saveBonus')) takeSaveBonus(stats, row)
  } else if (heading[0] && !row.cells.has('name')) row.cells.set('name', heading[0])
  return row
}

function bestOf(rivals: Stat[], { remarks }: StatRow): string {
  const best = rivals.toSorted((a, b) => a.match!.rank - b.match!.rank)[0]!.value
  const other = rivals.find(({ value }) => value !== best)
  if (other) {
    const message = `${other.text} ${quoted(other.value)}, on line ${other.line}, was passed over for ${quoted(best)}.`
    remarks.push({ severity: 'warning', message })
  }
  return best
}

const NAME_AND_ASIDE = /^(.+?) ?(?:,|\(| [-–—] ) ?(.+?)\)?$/
const isOccupation = (text: string) => isCaster(text) || /\b[ORP]\.?C\.?C\b/.test(text)

/** His O.C.C. may follow his name, on the same line or the next. */
function takeHeading(heading: string[], { cells }: StatRow): void {
  const [title = cells.get('trueName') ?? '', ...subtitles] = cells.has('name')
    ? [cells.get('name')!, ...heading]
    : heading
  const [, name = title, aside = ''] = NAME_AND_ASIDE.exec(title.slice(0, 200)) ?? []
  const occupation = [aside, ...subtitles].find(isOccupation)
  cells.set('name', occupation === aside ? name : title)
  if (occupation && !cells.has('class')) cells.set('class', occupation)
}

const AGAINST_MAGIC = String.raw`(?:vs\.?|versus|against) (?:\w+(?: and |, | ?[/&] ?))?magic\b(?! (?:illusion|fear|fumes|disease))`
const SAVE_BONUS = pattern(
  String.raw`([+-]) ?(\d+) (?:to )?(?:saves? )?${AGAINST_MAGIC}|${AGAINST_MAGIC}(?:/\w+)?:? ?([+-]) ?(\d+)`,
  'g',
)

/** From "P.E. 18 (+2 vs magic)" or "Bonuses: +3 to save vs magic". */
function takeSaveBonus(stats: Stat[], { cells, remarks }: StatRow): void {
  const bonuses = stats
    .filter((stat) => keyIn(stat) === 'pe' || /bonus|sav/i.test(stat.text))
    .flatMap(({ value }) => [...value.matchAll(SAVE_BONUS)].map((match) => match.slice(1).join('')))
  if (bonuses.length === 1) cells.set('saveBonus', bonuses[0]!)
  if (bonuses.length > 1) {
    const message = `The save against magic was not read: ${bonuses[0]} and ${bonuses[1]} may or may not add up.`
    remarks.push({ severity: 'warning', message })
  }
}
