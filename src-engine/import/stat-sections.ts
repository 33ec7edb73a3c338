// A text cut into sections, each a heading and the entries under it. Which of them are one person's is settled later.
import type { ImportList } from './columns'
import { FIGURE } from './figures'
import { matchLabel } from './labels'
import { isCaster } from './occupations'
import { isLabel, readStatLine, type Entry } from './stat-line'
import { cleaned, withoutMarkup } from './text'

export interface Stat extends Entry {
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

export const keyIn = ({ match }: Entry): string | undefined => match?.column.key

const PARTICLE = /^(of|the|and|von|van|de[lnr]?|d[aiou]|l[ae]|al|el|ibn|bin|a|an|in|to|for|from|with|x\d+)$/
const LONGEST_LINE = 2000

function isNameLike(text: string, isAfterGap: boolean): boolean {
  if (text.length > 100 || !/\p{L}/u.test(text) || /(\p{Ll}{3}[.!?]|:)$/u.test(text)) return false
  const words = text.replace(/[,(].*| [-–—] .*/, '').split(' ')
  const isTitled = words.every(
    (word, i) => !/^\p{Ll}/u.test(word) || (i > 0 && (PARTICLE.test(word) || /['’]/.test(word))),
  )
  return isTitled ? words.length <= 10 : isAfterGap && words.length <= 4
}

/** Without bullets, numbering, rules and the marks round a heading. */
const bare = (line: string) =>
  withoutMarkup(cleaned(line))
    .replace(/^(?:[#>*•·▪●=~_|`–—-]+ *|\d{1,3}[.)] +)+/, '')
    .replace(/(?<![ #*=~_|`])[ #*=~_|`]+$/, '')
    .trim()

/** A line of labels over a line of figures, as attributes are often set out, becomes one line. */
function paired(list: ImportList, lines: string[]): string[] {
  const cellsOf = (line = '') => line.split(/\t|\||[ ]{2}/.test(line) ? /\s*[\t|]\s*| {2,}/ : ' ')
  for (let i = 0; i + 1 < lines.length; i++) {
    if (!/^\d/.test(lines[i + 1]!)) continue
    const [labels, figures] = [cellsOf(lines[i]), cellsOf(lines[i + 1])]
    if (labels.length < 2 || labels.length !== figures.length || !labels.every((label) => isLabel(list, label)))
      continue
    lines[i] = labels.map((label, n) => `${label.replace(/:$/, '')}: ${figures[n]}`).join(' | ')
    lines[i + 1] = 'Stats'
  }
  return lines
}

const SPELLS_OF_A_LEVEL = new RegExp(
  String.raw`^${FIGURE}(?: (?:spells|invocations|magic)\b:?| ?:| [-–—] (?=\D))\s*(.*)`,
  'i',
)

/** "Level 3: Armor of Ithan, Fuel Flame" lists spells, and is not his level. */
function withSpellLists(list: ImportList, entry: Entry): Entry {
  const [, spells] = (list === 'characters' && keyIn(entry) === 'level' && SPELLS_OF_A_LEVEL.exec(entry.value)) || []
  if (spells === undefined || (isCaster(spells) && !spells.includes(','))) return entry
  return { text: 'Spells', match: matchLabel(list, 'Spells'), isProse: true, value: spells }
}

export function sectionsIn(list: ImportList, text: string): Section[] {
  const sections: Section[] = []
  let isAfterGap = true
  paired(list, text.split(/\r\n?|\n/).map(bare)).forEach((written, i) => {
    if (written) addLine(sections, list, written, i + 1, isAfterGap)
    isAfterGap = !written
  })
  return sections
}

function addLine(sections: Section[], list: ImportList, written: string, line: number, isAfterGap: boolean): void {
  const read = readStatLine(list, written.slice(0, LONGEST_LINE))
  const last = read.entries.at(-1)
  if (last?.isProse) last.value += written.slice(LONGEST_LINE)
  // A spell's name may have a colon in it.
  const isSpellName =
    list === 'spells' &&
    isAfterGap &&
    !read.entries.some(keyIn) &&
    isNameLike(written, false) &&
    !isLabel(list, read.entries[0]?.text ?? '')
  const { lead, entries } = isSpellName ? { lead: written, entries: [] } : read
  const stats = entries.map((entry) => ({ ...withSpellLists(list, entry), line }))

  const section = sections.at(-1)
  const open = isAfterGap ? undefined : section?.stats.at(-1)
  const begin = (heading: string[]) =>
    void sections.push({ line, heading, isAfterGap, isOneLine: heading.length > 0 && stats.length > 0, stats })

  if (!lead) {
    if (isAfterGap || !section) begin([])
    else section.stats.push(...stats)
  } else if (open?.match && !open.value && !open.isProse) {
    open.value = lead
    section!.stats.push(...stats)
  } else if (
    !isNameLike(lead, isAfterGap || !open?.isProse) ||
    (open?.isProse && stats.length > 0 && stats.filter(keyIn).length < 2)
  ) {
    if (open?.isProse) open.value += `\n${written}`
    else if (section) section.stats.push({ text: '', isProse: true, value: written, line })
  } else if (section?.stats.length === 0 && !isAfterGap && (stats.length === 0 || isCaster(lead))) {
    section.heading.push(lead)
    section.stats.push(...stats)
  } else begin([lead])
}
