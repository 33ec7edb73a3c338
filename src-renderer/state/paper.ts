import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import type { Paper } from '#engine/sheets/order'
import { remembered } from '../ui/remembered'
import { usualPaper } from './usual-paper'

/** How the GM likes to print, whatever the campaign. */
export const usePaper = defineStore('paper', () => {
  const usesLetter = usualPaper(window.leywright.systemLocale) === 'letter'
  return {
    paper: remembered<Paper>('paper', usesLetter ? ['letter', 'a4'] : ['a4', 'letter']),
    isBlackAndWhite: useLocalStorage('black-and-white', false),
  }
})
