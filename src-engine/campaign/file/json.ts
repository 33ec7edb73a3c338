import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser'
import { Refusal } from '../../explain/refusal'
import { figure, quoted } from '../../explain/words'
import { LIMITS } from '../records/fields'
import type { Path } from '../records/pointers'

const JSON_LIMITS = { depth: 32, entries: LIMITS.list, values: 2_000_000 }

const AS_PEOPLE_TYPE_IT = { allowTrailingComma: true }

export interface Json {
  value: unknown
  /** The line of the value at this path, or of the nearest one around it. */
  lineAt(path: Path): number
}

/** A list or a set of fields that has begun and not yet ended. */
interface Open {
  value: unknown[] | Record<string, unknown>
  line: number
  entries: number
  key: string
}

/** Reads JSON that may have comments and trailing commas. It stops at the first thing past a limit. */
export function readJson(text: string): Json {
  const top: unknown[] = []
  const open: Open[] = [{ value: top, line: 0, entries: 0, key: '' }]
  let values = 0

  function refuse(line: number, cause: string): never {
    throw new Refusal(`line ${line + 1}: ${cause}.`)
  }

  function add(value: unknown, line: number) {
    const parent = open.at(-1)!
    if (++values > JSON_LIMITS.values) refuse(line, `too many values; the limit is ${figure(JSON_LIMITS.values)}`)
    if (++parent.entries > JSON_LIMITS.entries) {
      const name = quoted(open.at(-2)!.key || 'the file')
      refuse(parent.line, `${name} has too many entries: the limit is ${figure(JSON_LIMITS.entries)}`)
    }
    if (Array.isArray(parent.value)) parent.value.push(value)
    else parent.value[parent.key] = value
  }

  function enter(value: Open['value'], line: number) {
    if (open.length > JSON_LIMITS.depth) refuse(line, `nested too deeply; the limit is ${JSON_LIMITS.depth} levels`)
    add(value, line)
    open.push({ value, line, entries: 0, key: '' })
  }

  visit(
    text,
    {
      // With no prototype, "__proto__" is a key like any other.
      onObjectBegin: (_offset, _length, line) => enter(Object.create(null), line),
      onArrayBegin: (_offset, _length, line) => enter([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (value, _offset, _length, line) => add(value, line),
      onObjectProperty(key, _offset, _length, line) {
        const parent = open.at(-1)!
        if (key in parent.value) refuse(line, `the field ${quoted(key)} is given twice`)
        parent.key = key
      },
      onError(code, offset, length, line, column) {
        const fault = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ')
        const found = quoted(text.slice(offset, offset + length))
        const cause = text.slice(offset).trim() ? `${fault.toLowerCase()} at ${found}` : 'the file ends too soon'
        throw new Refusal(`line ${line + 1}, column ${column + 1}: not valid JSON (${cause}).`)
      },
    },
    AS_PEOPLE_TYPE_IT,
  )
  return { value: top[0], lineAt: (path) => lineIn(text, path) }
}

function lineIn(text: string, path: Path): number {
  let nearest = 0

  function onValue(_offset: number, _length: number, line: number, _column: number, pathOf: () => JSONPath) {
    if (pathOf().every((key, i) => key === path[i])) nearest = line
  }

  const visitor = { onObjectBegin: onValue, onArrayBegin: onValue }
  visit(text, { ...visitor, onLiteralValue: (_value, ...place) => onValue(...place) }, AS_PEOPLE_TYPE_IT)
  return nearest + 1
}
