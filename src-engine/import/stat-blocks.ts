// Stat blocks, of people or of spells, set out as a table with a row for each.
import { quoted } from '../explain/words'
import { groupedBy } from '../grouped-by'
import { COLUMNS, type ImportList } from './columns'
import type { Grid, GridRow, Remark } from './grid'
import { matchLabel } from './labels'
import { isCaster } from './occupations'
import { keyIn, sectionsIn, type Section, type Stat } from './stat-sections'

interface Block {
  line: number
  heading: string[]
  stats: Stat[]
  /** The fields that it gives. */
  keys: Set<string | undefined>
}

const givesField = (stat: Stat) => Boolean(stat.match && stat.value)
const isName = (stat: Stat) => keyIn(stat) === 'name' && givesField(stat)
/** A second one of these is taken for another person's or spell's. */
const ONCE_EACH = ['level', 'ppe', 'cost', 'pe']

const isOfSpells = (text: string) =>
  /^\W{0,4}range\W{0,3}:/im.test(text) &&
  /^\W{0,4}duration\W{0,3}:/im.test(text) &&
  !/\b(O\.?C\.?C|I\.?Q|P\.E|Hit Points|Alignment)\b\W{0,3}[:\d]/i.test(text)

export function statBlocksIn(sheet: string, text: string): Grid[] {
  const list = isOfSpells(text) || /^\W{0,4}spell( name)?\W{0,3}:/i.test(text) ? 'spells' : 'characters'
  const sections = sectionsIn(list, text)
  const blocks = blocksOf(list === 'spells' ? withLevelHeadings(sections) : sections).filter(({ stats }) =>
    stats.some(givesField),
  )
  if (blocks.length === 0) return []

  const rows = blocks.map((block) => rowOf(list, block))
  const columns = COLUMNS[list].filter(({ key }) => key === 'name' || rows.some(({ cells }) => cells.has(key)))
  const headingOf = (key: string, title: string) => (key === 'saveBonus' ? 'Save vs magic' : title)
  return [
    {
      sheet,
      list,
      headings: columns.map(({ key, title }) => headingOf(key, title)),
      mapping: columns.map(({ key }) => key),
      rows: rows.map((row) => ({ ...row, cells: columns.map(({ key }) => row.cells.get(key) ?? '') })),
    },
  ]
}

/** In a book, "Level Four" or "Spells of Legend" stands alone over all the spells of that level. */
function withLevelHeadings(sections: Section[]): Section[] {
  let level: Stat | undefined
  return sections.flatMap((section, i) => {
    const { heading, stats, line, isAfterGap } = section
    const isLegend = /^spells of legend$/i.test(heading[0] ?? '')
    if (isLegend) level = { text: 'Level', match: matchLabel('spells', 'Level'), isProse: false, value: 'legend', line }
    const isLevelAlone =
      isAfterGap &&
      heading.length === 0 &&
      stats.length === 1 &&
      keyIn(stats[0]!) === 'level' &&
      sections[i + 1]?.heading.length
    if (isLevelAlone) level = stats[0]
    if (isLevelAlone) return []
    const inherits =
      level && stats.some((stat) => keyIn(stat) === 'cost') && !stats.some((stat) => keyIn(stat) === 'level')
    return { ...section, heading: heading.slice(Number(isLegend)), stats: inherits ? [level!, ...stats] : stats }
  })
}

function blocksOf(sections: Section[]): Block[] {
  const first = sections.flatMap(({ stats }) => stats).find(givesField)
  const namesLead = first !== undefined && isName(first)
  const blocks: Block[] = []
  for (const section of sections.flatMap((whole) => cutAtNames(whole, namesLead))) {
    const open = blocks.at(-1)
    const block =
      open && !startsAnother(section, open)
        ? open
        : { line: section.line, heading: section.heading, stats: [], keys: new Set<string>() }
    if (block !== open) blocks.push(block)
    else runOn(block, section)
    for (const stat of section.stats) {
      block.stats.push(stat)
      if (givesField(stat)) block.keys.add(keyIn(stat))
    }
  }
  return blocks
}

/** Each labelled name starts a section, unless this text puts other fields before its names. */
function cutAtNames(section: Section, namesLead: boolean): Section[] {
  const parts: Section[] = [{ ...section, stats: [] }]
  let isDue = false
  for (const stat of section.stats) {
    if (isName(stat) && isDue)
      parts.push({ line: stat.line, heading: [], isAfterGap: false, isOneLine: false, stats: [] })
    parts.at(-1)!.stats.push(stat)
    isDue ||= namesLead ? givesField(stat) : isName(stat)
  }
  return parts
}

function startsAnother({ heading, stats, isAfterGap, isOneLine }: Section, { keys }: Block): boolean {
  const given = stats.filter(givesField)
  const repeats = given.some((stat) => ONCE_EACH.includes(keyIn(stat)!) && keys.has(keyIn(stat)))
  if (given.some(isName)) return keys.has('name') || repeats || (isAfterGap && keys.size > 0)
  if (heading.length === 0)
    return repeats && isAfterGap && given.filter((stat) => ONCE_EACH.includes(keyIn(stat)!)).length > 1
  if (keys.has('name')) return repeats && given.length > 1
  return (
    repeats ||
    isOneLine ||
    (isAfterGap && (keys.size === 0 || stats.length === 0 || given.some((stat) => ONCE_EACH.includes(keyIn(stat)!))))
  )
}

/** What looked like a heading inside a block is more of the list before it, or an O.C.C. */
function runOn(block: Block, { heading, isAfterGap }: Section): void {
  const open = block.stats.at(-1)
  if (open?.isProse && (!isAfterGap || !open.value)) open.value = [open.value, ...heading].join('\n').trim()
  else if (!isAfterGap) block.heading = [...block.heading, ...heading.filter(isCaster)]
}

function rowOf(
  list: ImportList,
  { line, heading, stats }: Block,
): Omit<GridRow, 'cells'> & { cells: Map<string, string> } {
  const cells = new Map<string, string>()
  const remarks: Remark[] = []
  for (const [key, rivals] of groupedBy(stats.filter(givesField), (stat) => keyIn(stat)!)) {
    const [best, ...others] = rivals.toSorted((a, b) => a.match!.rank - b.match!.rank) as [Stat, ...Stat[]]
    const isList = key === 'knows' || key === 'notes'
    cells.set(key, isList ? rivals.map(({ value }) => value).join('\n') : best.value)
    const other = isList ? undefined : others.find(({ value }) => value !== best.value)
    if (other)
      remarks.push({
        severity: 'warning',
        message: `${other.text} ${quoted(other.value)}, on line ${other.line}, was passed over for ${quoted(best.value)}.`,
      })
  }

  const [, name = heading[0], aside = ''] =
    (list === 'characters' && /^(.+?) *(?:,|\(| [-–—] ) *(.+?)\)?$/.exec(heading[0] ?? '')) || []
  const isOccupation = (text: string) => isCaster(text) || /\b[ORP]\.?C\.?C\b/.test(text)
  if (!cells.has('name') && name) cells.set('name', isOccupation(aside) ? name : heading[0]!)
  if (list === 'characters') {
    const occupation = [
      aside,
      ...heading.slice(1),
      ...heading.filter((text) => text !== cells.get('name') && !aside),
    ].find(isOccupation)
    if (occupation && !cells.has('occupation')) cells.set('occupation', occupation)
    if (!cells.has('saveBonus')) takeSaveBonus(stats, cells, remarks)
  }
  return { place: `Line ${line}`, cells, remarks }
}

const AGAINST_MAGIC = String.raw`(?:vs\.?|versus|against) (?:\w+(?: and |, | ?[/&] ?))?magic\b(?! (?:illusion|fear|fumes|disease))`
const SAVE_BONUS = new RegExp(
  String.raw`([+-]) ?(\d+) (?:to )?(?:saves? )?${AGAINST_MAGIC}|${AGAINST_MAGIC}(?:/\w+)?:? ?([+-]) ?(\d+)`,
  'gi',
)

/** From "P.E. 18 (+2 vs magic)" or "Bonuses: +3 to save vs magic". */
function takeSaveBonus(stats: Stat[], cells: Map<string, string>, remarks: Remark[]): void {
  const bonuses = stats
    .filter((stat) => keyIn(stat) === 'pe' || /bonus|sav/i.test(stat.text))
    .flatMap(({ value }) => [...value.matchAll(SAVE_BONUS)].map((match) => match.slice(1).join('')))
  if (bonuses.length === 1) cells.set('saveBonus', bonuses[0]!)
  if (bonuses.length > 1) {
    const message = `The save against magic was not read: ${bonuses[0]} and ${bonuses[1]} may or may not add up.`
    remarks.push({ severity: 'warning', message })
  }
}
