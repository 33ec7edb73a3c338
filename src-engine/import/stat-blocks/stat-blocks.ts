// Stat blocks, of people or of spells, set out as a table with a row for each.
import { COLUMNS } from '../columns'
import type { Grid } from '../grid'
import { matchLabel } from '../labels'
import { isCaster } from '../cells/occupations'
import { rowOf } from './stat-row'
import { givesField, keyIn, sectionsIn, type Section, type Stat } from './stat-sections'
import { pattern } from '../text'

interface Block extends Pick<Section, 'line' | 'heading' | 'stats'> {
  /** The fields that it gives. */
  keys: Set<string | undefined>
}

const isName = (stat: Stat) => keyIn(stat) === 'name' && givesField(stat)
/** A second one of these is taken for another person's or spell's. */
const ONCE_EACH = ['level', 'ppe', 'cost', 'pe']

const OF_A_PERSON = /(?<![\w.])(O\.?C\.?C|I\.?Q|P\.?E|XP Level|Character Name|Hit Points|Alignment)\b\W{0,3}[:\d]/i
const hasLabel = (text: string, label: string) => pattern(String.raw`^\W{0,4}${label}\W{0,3}:`, 'm').test(text)

const isOfSpells = (text: string) =>
  !OF_A_PERSON.test(text) &&
  (hasLabel(text, 'spell( name)?') || (hasLabel(text, 'range') && hasLabel(text, 'duration')))

export function statBlocksIn(sheet: string, text: string): Grid[] {
  const list = isOfSpells(text) ? 'spells' : 'characters'
  const sections = sectionsIn(list, text)
  const blocks = blocksOf(list === 'spells' ? withLevelHeadings(sections) : sections).filter(({ stats }) =>
    stats.some(givesField),
  )
  if (blocks.length === 0) return []

  const rows = blocks.map((block) => rowOf(list, block))
  const columns = COLUMNS[list].filter(({ key }) => key === 'name' || rows.some(({ cells }) => cells.has(key)))
  // Under "Save bonus", the roll that he needs would be taken for a bonus.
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
  if (keys.has('name')) return (repeats || isOneLine) && given.length > 1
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
