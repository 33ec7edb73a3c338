// A ward's phrase as text, which is typed in the composer and beside the plan.
import { computed } from 'vue'
import { checkNames } from '#engine/ward/phrase/compose'
import type { WardSetup } from '#engine/ward/setup'
import type { Bound } from '../ui/fields/binding'
import type { Notation } from '../ui/fields/typing'

/** The field wraps, but a phrase is one line, even if it is pasted from several. */
export const ONE_LINE: Notation<string> = {
  show: String,
  read: (typed) => typed.replace(/\s*\n\s*/g, ' '),
  isOneLine: true,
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
