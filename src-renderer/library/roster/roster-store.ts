import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useChosen } from '../../state/chosen'
import { perCampaign } from '../../state/per-campaign'
import { onReveal } from '../../state/reveal'
import { useScreen, type ScreenName } from '../../state/screen'

export type RosterList = 'characters' | 'fetishes' | 'props' | 'spells'

/** The list that the Roster screen shows, and the record that is open in it. */
export const useRoster = defineStore('roster', () => {
  const list = ref<RosterList>('characters')
  const query = perCampaign('')
  const { record, choose } = useChosen(() => list.value)

  const screen = useScreen()
  const LISTS: Partial<Record<ScreenName, RosterList>> = { People: 'characters', Things: 'fetishes', Spells: 'spells' }
  watch(
    () => screen.name,
    (name) => (list.value = LISTS[name] ?? list.value),
    { immediate: true, flush: 'sync' },
  )
  onReveal('Things', (pointer) => (list.value = pointer.list as RosterList))

  return { list, query, record, choose }
})
