import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import { useChosen } from '../campaign/chosen'
import { perCampaign } from '../campaign/per-campaign'
import { useIntake } from '../import/intake'

export type RosterList = 'characters' | 'fetishes' | 'props' | 'spells'

/** The list that the Roster screen shows, and the record that is open in it. */
export const useRoster = defineStore('roster', () => {
  const list = ref<RosterList>('characters')
  const query = perCampaign('')
  const { record, choose } = useChosen(() => list.value)

  function show(name: RosterList, id: Id) {
    // An import that is under way steps aside, and keeps what it has read.
    useIntake().pane = undefined
    list.value = name
    query.value = ''
    choose(id)
  }

  return { list, query, record, choose, show }
})
