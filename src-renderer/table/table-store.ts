import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import { rowAt } from '#engine/campaign/table'
import type { Move } from '#engine/play/move'
import { stageOf } from '#engine/play/ritual/stage'
import { useOpenCampaign } from '../campaign/open-campaign'
import { usePlay } from './play-store'

/** With no choice made, the table opens on the latest scene: that is where the GM left off. */
type View = 'latest' | 'downtime' | 'death' | { scene: Id }

export const useTable = defineStore('table', () => {
  const bench = useOpenCampaign()
  const play = usePlay()
  const view = ref<View>('latest')
  watch(
    () => bench.id,
    () => (view.value = 'latest'),
  )

  const scene = computed(() => {
    const { scenes } = bench.campaign
    if (view.value === 'downtime' || view.value === 'death') return undefined
    return rowAt(scenes, view.value === 'latest' ? undefined : view.value.scene) ?? rowAt(scenes, scenes.order.at(-1))
  })

  function show(next: View) {
    play.forget()
    view.value = next
  }

  return {
    scene,
    page: computed(() => scene.value?.kind ?? (view.value === 'death' ? 'death' : 'downtime')),
    stage: computed(() => (scene.value?.kind === 'ritual' ? stageOf(bench.campaign, scene.value) : undefined)),
    show,
    begin: (move: Move) => play.make(move, () => (view.value = 'latest')),
  }
})
