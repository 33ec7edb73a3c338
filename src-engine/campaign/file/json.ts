import { printParseErrorCode, visit, type JSONPath } from 'jsonc-parser'
import { Refusal } from '../../base/refusal'
import { quoted } from '../../base/words'
import type { Path } from '../../base/paths'
import { checkLimits } from './json-limits'

const AS_PEOPLE_TYPE_IT = { allowTrailingComma: true }

export interface Json {
  value: unknown
  /** The line of the value at this path, or of the nearest one around it. */
  lineAt(path: Path): number
}

/** A list or a set of fields that has begun and not yet ended. */
interface Open {
  value: unknown[] | Record<string, unknown>
  key: string
}

/** Reads JSON that may have comments and trailing commas. */
export function readJson(text: string): Json {
  checkLimits(text)
  const top: unknown[] = []
  const open: Open[] = [{ value: top, key: '' }]

  function add(value: unknown) {
    const parent = open.at(-1)!
    if (Array.isArray(parent.value)) parent.value.push(value)
    else parent.value[parent.key] = value
  }

  function enter(value: Open['value']) {
    add(value)
    open.push({ value, key: '' })
  }

  visit(
    text,
    {
      // With no prototype, "__proto__" is a key like any other.
      onObjectBegin: () => enter(Object.create(null)),
      onArrayBegin: () => enter([]),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(key, _offset, _length, line) {
        const parent = open.at(-1)!
        if (key in parent.value) throw new Refusal(`line ${line + 1}: the field ${quoted(key)} is given twice.`)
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
