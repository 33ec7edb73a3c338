import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import { useChosen } from '../campaign/chosen'

export type RosterList = 'characters' | 'fetishes' | 'props' | 'spells'

/** The list that the Roster screen shows, and the record that is open in it. */
export const useRoster = defineStore('roster', () => {
  const list = ref<RosterList>('characters')
  const query = ref('')
  const { record, choose } = useChosen(() => list.value)

  function show(name: RosterList, id: Id) {
    list.value = name
    query.value = ''
    choose(id)
  }

  return { list, query, record, choose, show }
})
