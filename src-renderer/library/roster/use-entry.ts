import { ref } from 'vue'
import { Refusal } from '#engine/base/refusal'
import { faultText } from '../../ui/fields/typing'
import type { Column, Row } from './columns'
import type { RosterStore } from './roster-store'

/** Text for a column of some rows. Unlike a form's, it is saved only when it is whole, since it may go to thousands. */
export function useEntry(roster: RosterStore, column: () => Column) {
  const fault = ref<string>()

  /** Says whether it was taken. */
  function enter(text: string, rows?: Row[]): boolean {
    try {
      roster.write(column(), column().field!.notation.read(text), rows)
      fault.value = undefined
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown
      fault.value = faultText(thrown)
    }
    return fault.value === undefined
  }

  /** As a spreadsheet does: the rest of a known word is filled in and selected, so that typing on replaces it. */
  function complete(input: HTMLInputElement) {
    const typed = input.value
    if (!typed || input.selectionEnd !== typed.length) return
    const words = column().field!.suggestions?.() ?? []
    const fitting = words.filter((word) => word.toLowerCase().startsWith(typed.toLowerCase()))
    if (fitting.length === 0 || fitting.some((word) => word.length === typed.length)) return
    input.value = fitting[0]!
    input.setSelectionRange(typed.length, input.value.length)
  }

  function onInput(event: Event) {
    fault.value = undefined
    if ((event as InputEvent).inputType === 'insertText') complete(event.target as HTMLInputElement)
  }

  return { fault, enter, complete, onInput }
}
