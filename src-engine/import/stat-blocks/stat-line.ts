// One line of a stat block, cut into labels and their values. Several may share a line, with or without colons.
import type { ImportList } from '../columns'
import { FIGURE, ORDINAL } from '../cells/figures'
import { matchLabel, OTHER_FIGURES, OTHER_PROSE, type Match } from '../labels'
import { isCaster } from '../cells/occupations'
import { keyOf, pattern } from '../text'

export interface Label {
  text: string
  /** Absent for a label that no field answers to. */
  match?: Match
  /** Whether sentences follow it, which may run on over several lines. */
  isProse: boolean
}

export interface StatEntry extends Label {
  value: string
}

export interface StatLine {
  /** What stands before the first label, which may be a name. */
  lead: string
  entries: StatEntry[]
}

interface Mark extends Label {
  start: number
  end: number
}

const WORD = /\p{L}[\p{L}.'’]*/gu
const MOST_WORDS = 5
const COLON = /^( ?\([^()]{1,20}\))? *[:=\t]/
const DASH = /^ +[-–—] /
const A_FIGURE = pattern(String.raw`^ *(?:${FIGURE}|d\d|none\b)`)
/** "Count Seven" is more likely a name than a crowd. */
const MAY_BE_IN_WORDS = ['level', 'ppe', 'cost']
const RUN_OF_FIGURES = /^(\w+ )?(attributes|stats|statistics)$/i
const BEFORE_A_VALUE = pattern(String.raw`^ *(?:$|[:=\t(–—-]|${FIGURE}|d\d|none\b)`)
const AFTER_A_BREAK = /(?:^|[,;|•·\t]|\. | {2}) *$/
/** "Next level" and "Familiar's P.P.E." are not his. */
const QUALIFIED =
  /(?:\b(?:next|per|each|every|at|by|to|as|spells?|caster|player|familiar|talisman|amulet|stored|extra|additional|minimum)|['’]s) +$/i
const FREE_TEXT = ['knows', 'notes', 'asRitual', 'rangeFeet', 'durationMinutes', 'damage', 'defense']

const LEVEL_AFTER = pattern(String.raw`\b(${ORDINAL})[ -](level|lvl)\b(?! *[:=])`, 'g')
const POOL_AFTER = pattern(
  String.raw`(?<=^|[,;(|] ?|with | [-–—] |\b(?:level|lvl)\b.{2,60}\w )(\d[\d,dx+]{0,20}) (P\.?P\.?E\b\.?)(?= *(?:$|[,;)|]|each))`,
  'g',
)

function labelFor(list: ImportList, text: string): Label | undefined {
  const key = keyOf(text)
  if (OTHER_PROSE.has(key)) return { text, isProse: true }
  if (OTHER_FIGURES.has(key) || RUN_OF_FIGURES.test(text)) return { text, isProse: false }
  const match = matchLabel(list, text)
  return match && { text, match, isProse: FREE_TEXT.includes(match.column.key) }
}

export const isLabel = (list: ImportList, text: string): boolean => labelFor(list, text) !== undefined

/** The longest known label at each word, and then at the word after it. */
function* knownLabelsIn(list: ImportList, line: string): Generator<Mark> {
  const words = [...line.matchAll(WORD)].map(({ 0: word, index }) => ({ word, start: index, end: index + word.length }))
  // Most words in a sentence cannot end a label, and looking them all up is slow.
  const mayEnd = words.map(({ end }) => BEFORE_A_VALUE.test(line.slice(end, end + 20)))
  for (let i = 0; i < words.length; i++) {
    const { word, start } = words[i]!
    if (/^of$/i.test(word)) continue
    for (let count = Math.min(MOST_WORDS, words.length - i); count > 0; count--) {
      if (i > 0 && !mayEnd[i + count - 1]) continue
      const { end } = words[i + count - 1]!
      const text = line.slice(start, end)
      const label = /[^\p{L}.'’/ ]| {2}| of$/iu.test(text) ? undefined : labelFor(list, text)
      if (!label) continue
      yield { ...label, start, end }
      i += count - 1
      break
    }
  }
}

/** The mark with its colon, if it is used as a label here and is not just a word. */
function asLabel(list: ImportList, mark: Mark, line: string, open: Mark | undefined): Mark | undefined {
  const before = line.slice(Math.max(0, mark.start - 20), mark.start)
  const after = line.slice(mark.end, mark.end + 80)
  const isAfterBreak = AFTER_A_BREAK.test(before)
  if (QUALIFIED.test(before)) return undefined

  const [colon, aside = ''] = COLON.exec(after) ?? (isAfterBreak && !open?.isProse ? DASH.exec(after) : null) ?? []
  if (colon !== undefined) {
    const isInASentence = open?.isProse && !isAfterBreak
    return isInASentence ? undefined : { ...mark, ...labelFor(list, mark.text + aside), end: mark.end + colon.length }
  }
  if (open?.isProse) return undefined
  if (mark.start === 0 && after === '') return mark
  const key = mark.match?.column.key ?? ''
  if (key === 'class' && mark.start === 0 && isCaster(after)) return mark
  const isFigure = A_FIGURE.test(after) && (MAY_BE_IN_WORDS.includes(key) || /^ *[+-]?d?\d/i.test(after))
  return isFigure && !mark.isProse && key !== 'name' && key !== 'mage' ? mark : undefined
}

/** Labels of the GM's own, known only by their colons. */
const OWN_LABEL = /(?<=^|[,;|\t]|\. | {2})\p{L}[^\d:,;|()\t–—]{0,40}:|(?<=[,;|] )\p{L}[^\d:,;|().\t–—]{0,40}:/gu

function marksIn(list: ImportList, line: string): Mark[] {
  const known = [...knownLabelsIn(list, line)]
  const own = [...line.matchAll(OWN_LABEL)]
    .map(({ 0: text, index }) => ({ text: text.slice(0, -1), isProse: true, start: index, end: index + text.length }))
    .filter((mark) => !isName(list, mark, known, line))
  const isOwn = new Set(own)
  const marks: Mark[] = []
  for (const candidate of [...known, ...own].sort((a, b) => a.start - b.start)) {
    const open = marks.at(-1)
    if (open && (candidate.start < open.end || (open.isProse && isOwn.has(candidate)))) continue
    const mark = isOwn.has(candidate) ? candidate : asLabel(list, candidate, line, open)
    if (mark) marks.push(mark)
  }
  return marks
}

/**
 * "Staff P.P.E.: 50" has a label of its own. But "Orrin Level: 8 P.P.E.: 303" and "Orrin: level 8, P.P.E. 303" start
 * with a name, which shows in that two fields follow it.
 */
function isName(list: ImportList, { start, end }: Mark, known: Mark[], line: string): boolean {
  if (start > 0) return false
  const [first, second] = known.filter((mark) => mark.end >= end - 1 && asLabel(list, mark, line, undefined)?.match)
  if (!first || first.isProse || first.start > end + 1 || first.match!.column.key === 'name') return false
  return second !== undefined || line.slice(0, first.start).endsWith(' - ')
}

/** Without the punctuation that parted it from its neighbours. */
function trimmed(text: string): string {
  const bare = text.replace(/^[\s,;|•·]+|(?<![\s,;|•·([/–—-])[\s,;|•·([/–—-]+$/g, '')
  return bare.includes('(') ? bare : bare.replace(/\)\.?$/, '')
}

export function readStatLine(list: ImportList, line: string): StatLine {
  // "8th level" becomes "level 8th", which has the same length: so prose can still be cut from the line as it was.
  const labelsFirst = line.replace(LEVEL_AFTER, '$2 $1').replace(POOL_AFTER, '$2 $1')
  const marks = marksIn(list, labelsFirst)
  const entries = marks.map(({ start: _start, end, ...label }, i) => ({
    ...label,
    value: trimmed((label.isProse ? line : labelsFirst).slice(end, marks[i + 1]?.start)),
  }))
  return { lead: trimmed(marks[0] ? line.slice(0, marks[0].start).replace(/: $/, '') : line), entries }
}
