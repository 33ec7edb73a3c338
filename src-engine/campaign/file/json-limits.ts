// A quick pass over JSON before it is parsed, so that a file past a limit is refused at once and never fills memory.
import { Refusal } from '../../base/refusal'
import { figure, quoted } from '../../base/words'
import { LIMITS } from '../../base/fields'

const DEEPEST = 32

/** An image in base64 is the longest text that a file can rightly hold. */
const LONGEST_TEXT = 4 * Math.ceil((LIMITS.imageMegabytes * 1e6) / 3)

/** A list or a set of fields that has begun and not yet ended. */
interface Open {
  start: number
  entries: number
  /** Where the name of the field that holds it begins. */
  nameAt: number | undefined
}

/** Text that is not JSON may pass, since the parser says better what is wrong with it. */
export function checkLimits(text: string): void {
  const open: Open[] = []
  let values = 1
  let lastTextAt = 0
  let previous = ''

  function refuse(at: number, cause: string): never {
    throw new Refusal(`line ${lineAt(text, at)}: ${cause}.`)
  }

  function countEntry(at: number, parent: Open) {
    if (++values > LIMITS.values) refuse(at, `too many values; the limit is ${figure(LIMITS.values)}`)
    if (++parent.entries <= LIMITS.list) return
    const { start, nameAt } = parent
    const name = nameAt === undefined ? 'a list' : quoted(text.slice(nameAt + 1, endOfText(text, nameAt)))
    refuse(start, `${name} has too many entries: the limit is ${figure(LIMITS.list)}`)
  }

  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) <= 32) continue
    const mark = text[at]!
    if (mark === '/') {
      at = endOfComment(text, at)
      continue
    }

    if (mark === ']' || mark === '}') open.pop()
    else if (open.length > 0 && (previous === ',' || previous === '[' || previous === '{')) countEntry(at, open.at(-1)!)

    if (mark === '[' || mark === '{') {
      open.push({ start: at, entries: 0, nameAt: previous === ':' ? lastTextAt : undefined })
      if (open.length > DEEPEST) refuse(at, `nested too deeply; the limit is ${DEEPEST} levels`)
    } else if (mark === '"') {
      lastTextAt = at
      at = endOfText(text, at)
      if (at - lastTextAt - 1 > LONGEST_TEXT)
        refuse(at, `the image is too large: the limit is ${LIMITS.imageMegabytes} MB`)
    }
    previous = mark
  }
}

/** Where the closing quote is: the first that does not follow an odd number of backslashes. */
function endOfText(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0
    while (text[end - backslashes - 1] === '\\') backslashes++
    if (backslashes % 2 === 0) return end
  }
  return text.length
}

function endOfComment(text: string, start: number): number {
  const closer = text[start + 1] === '*' ? /\*\//g : /[\r\n]/g
  closer.lastIndex = start + 2
  return closer.test(text) ? closer.lastIndex - 1 : text.length
}

function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}
