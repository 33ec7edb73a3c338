import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'

/** One of several choices in the window, such as a tab, which outlasts a restart. It begins as the first. */
export function remembered<Choice extends string>(key: string, choices: readonly [Choice, ...Choice[]]): Ref<Choice> {
  const serializer = {
    read: (stored: string) => choices.find((choice) => choice === stored) ?? choices[0],
    write: String,
  }
  return useLocalStorage(key, choices[0], { serializer, writeDefaults: false }) as Ref<Choice>
}
