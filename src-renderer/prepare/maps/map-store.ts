import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Id } from '#engine/base/fields'
import { nexusesOn } from '#engine/ley/map'
import { created, useChosen } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { blankRecord } from '../../state/record-actions'
import { useRitual } from '../rituals/ritual-store'
import { onReveal } from '../../state/reveal'

/** The ley map in view, which begins as the one that the ritual is pinned to. */
export const useLeyMap = defineStore('ley-map', () => {
  const store = useRitual()
  const { record: map, choose } = useChosen(() => 'maps')
  watch([() => store.ritual?.id, () => store.ritual?.pin?.map], ([, pinned]) => pinned && choose(pinned), {
    immediate: true,
  })

  onReveal('Maps', ({ list, id }) => list === 'maps' && id !== undefined && choose(id))

  const lineId = ref<Id>()
  const tool = ref<'move' | 'draw'>('move')

  function add() {
    choose(created(blankRecord(useEditor().campaign, 'maps')))
    tool.value = 'draw'
  }

  return {
    map,
    choose,
    add,
    tool,
    nexuses: computed(() => (map.value ? nexusesOn(map.value) : [])),
    /** Absent while the ritual is not on this map. */
    pin: computed(() => (store.ritual?.pin?.map === map.value?.id ? store.ritual?.pin?.at : undefined)),
    line: computed(() => map.value?.lines.find(({ id }) => id === lineId.value)),
    selectLine: (id?: Id) => void (lineId.value = id),
  }
})
