// A text cut into sections, each a heading and the entries under it. Which of them are one person's is settled later.
import type { ImportList } from '../columns'
import { FIGURE } from '../cells/figures'
import { matchLabel } from '../labels'
import { isCaster } from '../cells/occupations'
import { isLabel, readStatLine, type StatEntry, type StatLine } from './stat-line'
import { cleaned, pattern, withoutMarkup } from '../text'

export interface Stat extends StatEntry {
  line: number
}

export interface Section {
  line: number
  /** Its lines with no label that could be a name, and then an O.C.C. or a title. */
  heading: string[]
  isAfterGap: boolean
  /** Whether its figures are on the same line as its heading. */
  isOneLine: boolean
  stats: Stat[]
}

export const keyIn = ({ match }: StatEntry): string | undefined => match?.column.key
export const givesField = ({ match, value }: StatEntry): boolean => Boolean(match && value)

const PARTICLE = /^(of|the|and|von|van|de[lnr]?|d[aiou]|l[ae]|al|el|ibn|bin|a|an|in|to|for|from|with|x\d+)$/
const LONGEST_LINE = 2000

/** In title case; or, where no sentence is running on, just short. */
function isNameLike(text: string, mayBeLowerCase: boolean): boolean {
  if (text.length > 100 || !/\p{L}/u.test(text) || /(\p{Ll}{3}[.!?]|:)$/u.test(text)) return false
  const words = text.replace(/[,(].*| [-–—] .*/, '').split(' ')
  const isTitled = words.every(
    (word, i) => !/^\p{Ll}/u.test(word) || (i > 0 && (PARTICLE.test(word) || /['’]/.test(word))),
  )
  return isTitled ? words.length <= 10 : mayBeLowerCase && words.length <= 4
}

/** Without bullets, numbering, rules and the marks round a heading, and with a colon for a row of dots. */
const bare = (line: string) =>
  withoutMarkup(cleaned(line))
    .replace(/^(?:[#>*•·▪●=~_|`–—-]+ *|\d{1,3}[.)] +)+/, '')
    .replace(/(?<![ #*=~_|`])[ #*=~_|`]+$/, '')
    .replace(/(?<![ .…])[ .…]{4,}(?=\d)/g, (dots) => (/\.\.|…/.test(dots) ? ': ' : dots))
    .trim()

/** A line of labels over a line of figures, as attributes are often set out, becomes one line. */
function paired(list: ImportList, lines: string[]): (string | undefined)[] {
  const joined: (string | undefined)[] = [...lines]
  const cellsOf = (line = '') => line.split(/\t|\||[ ]{2}/.test(line) ? /\s*[\t|]\s*| {2,}/ : ' ')
  for (let i = 0; i + 1 < lines.length; i++) {
    if (!/^\d/.test(lines[i + 1]!)) continue
    const [labels, figures] = [cellsOf(lines[i]), cellsOf(lines[i + 1])]
    if (labels.length < 2 || labels.length !== figures.length || !labels.every((label) => isLabel(list, label)))
      continue
    joined[i] = labels.map((label, n) => `${label.replace(/:$/, '')}: ${figures[n]}`).join(' | ')
    joined[i + 1] = undefined
  }
  return joined
}

const SPELLS_OF_A_LEVEL = pattern(
  String.raw`^${FIGURE}(?:( spells\b| invocations\b):?| magic:| ?:| [-–—] (?=\D))\s*(.*)`,
)

/** "Level 3: Armor of Ithan (10)" lists spells, and is not his level; but "Level 3: Vagabond" is. */
function withSpellLists(list: ImportList, entry: StatEntry, last: StatEntry | undefined): StatEntry {
  const [, word, spells] =
    (list === 'characters' && keyIn(entry) === 'level' && SPELLS_OF_A_LEVEL.exec(entry.value)) || []
  const isList = spells !== undefined && (word || !spells || /\(\d/.test(spells) || (last && keyIn(last) === 'knows'))
  return isList ? { text: 'Spells', match: matchLabel(list, 'Spells'), isProse: true, value: spells } : entry
}

export function sectionsIn(list: ImportList, text: string): Section[] {
  const sections: Section[] = []
  let isAfterGap = true
  paired(list, text.split(/\r\n?|\n/).map(bare)).forEach((written, i) => {
    if (written) addLine(sections, list, written, i + 1, isAfterGap)
    isAfterGap = written === ''
  })
  return sections
}

/** Labels are looked for only so far along a line; any more is more of its last sentence. */
function readLine(list: ImportList, written: string, mayNameSpell: boolean): StatLine {
  const read = readStatLine(list, written.slice(0, LONGEST_LINE))
  const [first, last] = [read.entries[0], read.entries.at(-1)]
  if (last?.isProse) last.value += written.slice(LONGEST_LINE)
  // "Metamorphosis: Superior" is no label and value.
  const isSpell = mayNameSpell && first && first === last && !isLabel(list, first.text) && isNameLike(written, false)
  return isSpell ? { lead: written, entries: [] } : read
}

/** Whether what stands before a line's first label is a heading, and not the start or the rest of a sentence. */
function isHeading({ lead, entries }: StatLine, open: Stat | undefined): boolean {
  if (entries.length === 0) return isNameLike(lead, !open?.isProse)
  if (/(^| )(an?|the|at|of|is|his|her)$/i.test(lead)) return false
  return entries.filter(keyIn).length > 1 ? isNameLike(lead, true) : !open?.isProse && isNameLike(lead, false)
}

function addLine(sections: Section[], list: ImportList, written: string, line: number, isAfterGap: boolean): void {
  const section = sections.at(-1)
  const last = section?.stats.at(-1) ?? sections.at(-2)?.stats.at(-1)
  const open = isAfterGap ? undefined : section?.stats.at(-1)
  const read = readLine(
    list,
    written,
    list === 'spells' ? isAfterGap : !isAfterGap && last !== undefined && keyIn(last) === 'knows',
  )
  const { lead } = read
  const stats = read.entries.map((entry) => ({ ...withSpellLists(list, entry, last), line }))
  const begin = (...heading: string[]) =>
    sections.push({ line, heading, isAfterGap, isOneLine: heading.length > 0 && stats.length > 0, stats })

  if (!lead) {
    if (section && !isAfterGap) section.stats.push(...stats)
    else begin()
  } else if (open?.match && !open.value && !open.isProse) {
    open.value = lead
    section!.stats.push(...stats)
  } else if (!isHeading(read, open)) {
    if (open?.isProse) open.value += `\n${written}`
    else section?.stats.push({ text: '', isProse: true, value: written, line })
  } else if (section?.stats.length === 0 && !isAfterGap && (stats.length === 0 || isCaster(lead))) {
    section.heading.push(lead)
    section.stats.push(...stats)
  } else begin(lead)
}
