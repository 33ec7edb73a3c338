import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Paper, SheetOrder } from '#engine/sheets/order'
import type { Id } from '#engine/campaign/records/fields'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useScreen } from '../shell/screen'

/** Stands for the library among the ids of sites, since no id is blank. */
export const LIBRARY = ''

/** What the Sheets screen is to print. */
export const useSheetChoice = defineStore('sheet-choice', () => {
  const bench = useOpenCampaign()
  const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language)
  const paper = useLocalStorage<Paper>('paper', usesLetter ? 'letter' : 'a4')

  /** Absent until the GM chooses: then it is every site or, without any, the library. */
  const chosen = ref<Id[]>()
  watch(
    () => bench.id,
    () => (chosen.value = undefined),
  )

  const ticked = computed(() => {
    const { order: sites } = bench.campaign.sites
    return chosen.value ?? (sites.length > 0 ? sites : [LIBRARY])
  })

  const order = computed((): SheetOrder => ({
    kind: 'gm',
    isBlackAndWhite: false,
    hasReading: true,
    paper: paper.value,
    rituals: [],
    sites: bench.campaign.sites.order.filter((id) => ticked.value.includes(id)),
    hasLibrary: ticked.value.includes(LIBRARY) && bench.campaign.phrases.order.length > 0,
  }))

  const tickOf = (id: Id) => ({
    value: ticked.value.includes(id),
    set: (isOn: boolean) => (chosen.value = [...ticked.value.filter((other) => other !== id), ...(isOn ? [id] : [])]),
  })

  /** Shows the sheet of one site or, without one, of the library. */
  function preview(site: Id | undefined) {
    chosen.value = [site ?? LIBRARY]
    useScreen().go('Sheets')
  }

  return { paper, order, tickOf, preview }
})
