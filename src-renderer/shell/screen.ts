import { defineStore } from 'pinia'
import { ref } from 'vue'

export const SCREEN_NAMES = [
  'Rituals',
  'Wards',
  'Sites',
  'Cast',
  'Table',
  'Symbols',
  'Sheets',
  'Roster',
  'Almanac',
  'Rules',
  'History',
] as const
export type ScreenName = (typeof SCREEN_NAMES)[number]

export const useScreen = defineStore('screen', () => {
  const name = ref<ScreenName>('Rituals')
  return { name, go: (to: ScreenName) => void (name.value = to) }
})
