// The one list of actions. It feeds the native menu, the keyboard and the menus in the page.
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowReactive, toValue, watch, type MaybeRefOrGetter } from 'vue'
import type { MenuEntry } from '#contract'
import { ask, onAnnouncement } from './bridge'

export interface Action extends Omit<MenuEntry, 'isEnabled'> {
  isEnabled?: () => boolean
  /** Its keys are left to any text that is focused or selected. */
  isForCanvas?: boolean
  run(): unknown
}

export const isEnabled = (action: Action): boolean => action.isEnabled?.() ?? true

const isMac = navigator.platform.startsWith('Mac')

/** The keys pressed, in Electron's accelerator notation. */
function acceleratorOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const modifiers = [(isMac ? metaKey : ctrlKey) && 'CmdOrCtrl', altKey && 'Alt', shiftKey && 'Shift']
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '')].join('+')
}

/** The shortcut as this system writes it. */
export const keysText = ({ accelerator = '' }: Action): string =>
  accelerator.replace('CmdOrCtrl+', isMac ? '⌘' : 'Ctrl+')

/** A text field keeps its plain keys; and its own undo, unless what is typed there goes into the campaign. */
function belongsToField({ target }: KeyboardEvent, { accelerator = '', group, isForCanvas }: Action): boolean {
  const field = (target as Element).closest('input:not([type=checkbox], [type=radio]), textarea, select')
  if (!field) return Boolean(isForCanvas && String(getSelection()))
  if (isForCanvas || !accelerator.startsWith('CmdOrCtrl')) return true
  const isScratchText =
    field.ariaExpanded === 'true' ||
    (field instanceof HTMLInputElement && field.type === 'search' && field.value !== '')
  return group === 'history' && isScratchText
}

export const useActions = defineStore('actions', () => {
  const lists = shallowReactive(new Set<MaybeRefOrGetter<Action[]>>())
  const actions = computed(() => [...lists].flatMap((list) => toValue(list)))

  function run(id: string) {
    const action = actions.value.find((each) => each.id === id)
    return action && isEnabled(action) ? action.run() : undefined
  }

  onAnnouncement('action', run)

  useEventListener('keydown', (event) => {
    const pressed = acceleratorOf(event).replace('CmdOrCtrl+Y', 'CmdOrCtrl+Shift+Z').replace('Backspace', 'Delete')
    const action = actions.value.find(({ accelerator }) => accelerator === pressed)
    if (!action || event.defaultPrevented || belongsToField(event, action)) return
    event.preventDefault()
    run(action.id)
  })

  // As text, so that the native menu is rebuilt only when something in it differs.
  const menu = computed(() =>
    JSON.stringify(actions.value.map((action) => ({ ...action, isEnabled: isEnabled(action) }))),
  )
  watch(menu, (entries) => ask('setMenu', JSON.parse(entries) as MenuEntry[]))

  return { lists, actions, run }
})

/** Adds these actions for as long as the calling component lives. */
export function offerActions(actions: MaybeRefOrGetter<Action[]>): void {
  const { lists } = useActions()
  lists.add(actions)
  onScopeDispose(() => lists.delete(actions))
}

/** The enabled actions of one group, for a menu in the page. */
export const commandsIn = (group: string): Action[] =>
  useActions().actions.filter((action) => action.group === group && isEnabled(action))
