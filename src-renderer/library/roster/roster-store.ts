import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useChosen } from '../../state/chosen'
import { perCampaign } from '../../state/per-campaign'
import { onReveal } from '../../state/reveal'

export type RosterList = 'characters' | 'fetishes' | 'props' | 'spells'

/** The list that the Roster screen shows, and the record that is open in it. */
export const useRoster = defineStore('roster', () => {
  const list = ref<RosterList>('characters')
  const query = perCampaign('')
  const { record, choose } = useChosen(() => list.value)

  onReveal('Roster', (pointer) => {
    list.value = pointer.list as RosterList
    query.value = ''
  })

  return { list, query, record, choose }
})
