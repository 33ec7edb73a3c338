import { useColorMode } from '@vueuse/core'
import { defineStore } from 'pinia'
import { watch } from 'vue'
import { ask } from '../ui/bridge'

/** It sets the class "dark" on the page, and has the system's menus and dialogs follow. */
export const useTheme = defineStore('theme', () => {
  // Its way of disabling transitions is an inline style sheet, which the content policy forbids.
  const { store: choice, state: shown } = useColorMode({ storageKey: 'theme', disableTransition: false })
  watch(choice, (theme) => ask('setTheme', theme === 'auto' ? 'system' : theme), { immediate: true })
  return { choice, shown, toggle: () => void (choice.value = shown.value === 'dark' ? 'light' : 'dark') }
})
