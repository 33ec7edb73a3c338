import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useScreen, type ScreenName } from '../../state/screen'

const STEPS: [ScreenName, string][] = [
  [
    'Rituals',
    'This cult is a little short. Drag Hesper Quill onto the circle, or click a suggestion below, and watch the verdict.',
  ],
  ['Wards', 'A ward is a phrase of symbols. Drag a tile into it, or type, and read in plain English whom it catches.'],
  ['Sites', 'Wards go on a plan. Choose Walk to see what the thieves would set off.'],
  ['Sheets', 'Print a sheet for yourself, and a handout with no secrets for the players.'],
  ['Cast', 'Mid-game, pick a caster and a spell to see whether she can pay. Every edit is saved, and can be undone.'],
]

/** A tour of the sample campaign, with a word on each of its screens. It shows until it is finished or dismissed. */
export const useGuide = defineStore('guide', () => {
  const screen = useScreen()
  const isOn = useLocalStorage('guide', true)
  const index = computed(() => STEPS.findIndex(([name]) => name === screen.name))

  function goTo(step: number) {
    const [name] = STEPS[step] ?? []
    isOn.value = name !== undefined
    if (name) screen.go(name)
  }

  return {
    step: computed(() => {
      const [, text] = STEPS[index.value] ?? []
      return isOn.value && text ? { number: index.value + 1, of: STEPS.length, text } : undefined
    }),
    begin: () => goTo(0),
    next: () => goTo(index.value + 1),
    dismiss: () => void (isOn.value = false),
  }
})
