import { numberIn } from '#engine/campaign/records/fields'
import { Refusal } from '#engine/explain/refusal'
import { quoted } from '#engine/explain/words'
import type { Notation } from './typing'

export const WORDS: Notation<string> = { show: String, read: (text) => text.trim() }

/** Keeps spaces and line breaks. */
export const PROSE: Notation<string> = { show: String, read: String }

export const NUMBER: Notation<number> = {
  show: String,
  read(text) {
    const number = numberIn(text)
    if (Number.isNaN(number)) throw new Refusal(text.trim() ? `${quoted(text)} is not a number.` : 'Needs a number.')
    return number
  },
}

/** A chance, typed as a percentage. */
export const PERCENT: Notation<number> = {
  show: (chance) => String(+(chance * 100).toFixed(6)),
  read(text) {
    const percent = NUMBER.read(text.replace(/\s*%\s*$/, ''))
    if (percent < 0 || percent > 100) throw new Refusal('Must be from 0 to 100.')
    return percent / 100
  },
}

export const NUMBER_OR_DICE: Notation<number | string> = {
  show: String,
  read: (text) => (Number.isNaN(numberIn(text)) ? text.trim() : numberIn(text)),
}

/** A blank field means no value, so that it follows its default. */
export const optional = <Value>({ show, read }: Notation<Value>): Notation<Value | undefined> => ({
  show: (value) => (value === undefined ? '' : show(value)),
  read: (text) => (text.trim() ? read(text) : undefined),
})

export const OPTIONAL_NUMBER = optional(NUMBER)
export const OPTIONAL_WORDS = optional(WORDS)
