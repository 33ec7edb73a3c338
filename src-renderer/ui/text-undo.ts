// Text that is no part of the campaign, such as a search or a table to import, has an undo of its own. Chromium's will
// not serve: it is one list for the whole page, so it reaches into other fields, the campaign's among them.
import { useEventListener } from '@vueuse/core'

type TextField = HTMLInputElement | HTMLTextAreaElement
export type UndoCommand = 'undo' | 'redo'

interface Version {
  text: string
  caret: number | null
}

type TextHistory = Record<UndoCommand, Version[]> & { present: Version; lastInput?: InputEvent }

export const TEXT_FIELDS = 'input:not([type=checkbox], [type=radio]), textarea'

const MOST_STEPS = 100
/** Typing of one kind is one step, until a pause as long as this. */
const PAUSE_MILLISECONDS = 1000

const histories = new WeakMap<EventTarget, TextHistory>()

const versionOf = (field: TextField): Version => ({ text: field.value, caret: field.selectionEnd })

/** It begins again whenever the app itself has changed the text. */
function historyOf(field: TextField): TextHistory {
  const kept = histories.get(field)
  const history = kept?.present.text === field.value ? kept : { undo: [], redo: [], present: versionOf(field) }
  history.present = versionOf(field)
  histories.set(field, history)
  return history
}

function record(input: InputEvent): void {
  const field = input.target as TextField
  const history = histories.get(field)
  if (!history || history.present.text === field.value) return
  const last = history.lastInput
  const isSameStep = last && last.inputType === input.inputType && input.timeStamp - last.timeStamp < PAUSE_MILLISECONDS
  const undo = isSameStep ? history.undo : [...history.undo, history.present].slice(-MOST_STEPS)
  histories.set(field, { undo, redo: [], present: versionOf(field), lastInput: input })
}

function step(field: TextField, history: TextHistory, command: UndoCommand): void {
  const next = history[command].pop()
  if (!next) return
  history[command === 'undo' ? 'redo' : 'undo'].push(history.present)
  history.present = next
  history.lastInput = undefined
  field.value = next.text
  field.setSelectionRange(next.caret, next.caret)
  field.dispatchEvent(new InputEvent('input', { bubbles: true }))
}

/** Gives a function that undoes or redoes in the focused field if that has its own undo, and says whether it has. */
export function useTextUndo(): (command: UndoCommand) => boolean {
  useEventListener('beforeinput', ({ target }) => historyOf(target as TextField), { capture: true })
  useEventListener('input', (event) => record(event as InputEvent), { capture: true })

  return (command) => {
    const field = document.activeElement?.closest<TextField>(TEXT_FIELDS)
    if (!field || field.dataset.editsCampaign === 'true') return false
    const history = historyOf(field)
    // A box that Enter has emptied, by adding what it named, leaves the undo to the campaign.
    const isUnused = !field.value && history.undo.length + history.redo.length === 0
    if (isUnused && field.role !== 'combobox') return false
    step(field, history, command)
    return true
  }
}
