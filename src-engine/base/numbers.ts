// Numbers as people type them, in Boston or in Berlin: for fields, the command line and imports alike.
import { Refusal } from './refusal'
import { quoted } from './words'

/**
 * What is asked for, which settles what "1.200" means. A whole number has no decimals, and a small one, such as a
 * latitude or a percentage, has no thousands. A decimal may have either.
 */
export type NumberKind = 'whole' | 'small' | 'decimal'

const PLAIN = /^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i
const GROUPED = /^([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/

/** What the text may mean: nothing, one number, or two, with the likelier first. */
export function readingsOf(text: string, kind: NumberKind): number[] {
  const [, sign = '', digits = ''] = /^([-+−]?) ?(.*)$/.exec(text.normalize('NFKC').trim()) ?? []
  const signed = (size: string) => Number(`${sign.replace('−', '-')}${size}`)
  const plain = PLAIN.test(digits) ? [signed(digits.replace(',', '.'))] : []
  const [, thousands, mark, decimals = ''] = GROUPED.exec(digits) ?? []
  const grouped = thousands ? [signed(`${thousands.replace(/\D/g, '')}.${decimals}`)] : []

  if (plain.length === 0 || grouped.length === 0) return [...plain, ...grouped]
  if (kind !== 'decimal') return kind === 'whole' ? grouped : plain
  if (mark === '.') return [...plain, ...grouped]
  // "1,200" is how Leywright writes it, and nobody writes 1.2 so.
  return digits.endsWith('0') ? grouped : [...grouped, ...plain]
}

/** What is no number is NaN, which no field accepts. What could be two is refused. */
export function numberIn(text: string, kind: NumberKind): number {
  const readings = readingsOf(text, kind)
  if (readings.length > 1) throw new Refusal(`${quoted(text.trim())} ${ambiguityText(readings)}.`)
  return readings[0] ?? NaN
}

export const ambiguityText = (readings: number[]): string =>
  `could be read two ways: write ${readings.map(unambiguous).join(' or ')}`

/** In a form that reads back as a decimal: 1.125 is "1.1250". */
export const unambiguous = (value: number): string =>
  readingsOf(String(value), 'decimal').length > 1 ? `${value}0` : String(value)
