import { defineStore } from 'pinia'
import { remembered } from '../ui/remembered'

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
  const name = remembered('screen', SCREEN_NAMES)
  return { name, go: (to: ScreenName) => void (name.value = to) }
})
