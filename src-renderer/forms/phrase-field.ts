// A ward's phrase as text, which is typed in the composer and beside the plan.
import { computed } from 'vue'
import { Refusal } from '#engine/base/refusal'
import { addsName, TOO_LATE_FOR_NAMES } from '#engine/ward/phrase/compose'
import { readPhrase } from '#engine/ward/phrase/grammar'
import type { WardSetup } from '#engine/ward/setup'
import type { Bound } from '../ui/fields/binding'
import type { Notation } from '../ui/fields/typing'

export const NO_MORE_NAMES = `${TOO_LATE_FOR_NAMES.message} Mark it as drawn to add one.`

/** The field wraps, but a phrase is one line, even if it is pasted from several. */
export const ONE_LINE: Notation<string> = {
  show: String,
  read: (typed) => typed.replace(/\s*\n\s*/g, ' '),
  isOneLine: true,
}

/** W9: refuses a text that adds a name to a ward that is past drawing. */
export function checkNames(text: string, { text: before, state, effects, rules }: WardSetup): void {
  if (state !== 'drawn' && addsName(readPhrase(before, effects, rules), readPhrase(text, effects, rules))) {
    throw new Refusal(NO_MORE_NAMES)
  }
}

/** Names are checked against the ward as it stood when the typing began, so one that is rubbed out can be put back. */
export function usePhraseField(setup: () => WardSetup, write: Bound<string>['set']) {
  let typing: { gesture: symbol | undefined; before: WardSetup } | undefined
  function set(text: string, gesture?: symbol) {
    if (!typing || typing.gesture !== gesture) typing = { gesture, before: setup() }
    checkNames(text, typing.before)
    write(text, gesture)
  }
  return computed((): Bound<string> => ({ value: setup().text, set }))
}
