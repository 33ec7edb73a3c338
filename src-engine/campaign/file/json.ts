import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { Refusal } from '../../explain/refusal'
import { quoted } from '../../explain/words'
import type { Path } from '../records/pointers'

const DEEPEST = 32
const AS_PEOPLE_TYPE_IT = { allowTrailingComma: true }

export interface Json {
  value: unknown
  /** The line of the value at this path, or of the nearest one around it. */
  lineAt(path: Path): number
}

/** Reads JSON that may have comments and trailing commas. */
export function readJson(text: string): Json {
  checkSyntax(text)
  const tree = parseTree(text, [], AS_PEOPLE_TYPE_IT)!

  function lineAt(path: Path): number {
    const node = findNodeAtLocation(tree, [...path])
    return node ? text.slice(0, node.offset).split(/\r\n|\r|\n/).length : lineAt(path.slice(0, -1))
  }
  return { value: getNodeValue(tree), lineAt }
}

function checkSyntax(text: string): void {
  const open: Set<string>[] = []

  function enter(_offset: number, _length: number, line: number) {
    if (open.push(new Set()) <= DEEPEST) return
    throw new Refusal(`line ${line + 1}: nested too deeply; the limit is ${DEEPEST} levels.`)
  }

  function onObjectProperty(key: string, _offset: number, _length: number, line: number) {
    if (open.at(-1)!.has(key)) throw new Refusal(`line ${line + 1}: the field ${quoted(key)} is given twice.`)
    open.at(-1)!.add(key)
  }

  function onError(code: number, offset: number, _length: number, line: number, column: number) {
    const fault = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ')
    const cause = text.slice(offset).trim() ? fault.toLowerCase() : 'the file ends too soon'
    throw new Refusal(`line ${line + 1}, column ${column + 1}: not valid JSON (${cause}).`)
  }

  const leave = () => void open.pop()
  const visitor = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }
  visit(text, { ...visitor, onObjectProperty, onError }, AS_PEOPLE_TYPE_IT)
}
