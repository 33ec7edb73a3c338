import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import { rowAt } from '#engine/campaign/table'
import { runningRitualOf } from '#engine/play/ritual/running'
import { setUpSite } from '#engine/site/setup'
import { useEditor } from '../../state/editor'
import { perCampaign } from '../../state/per-campaign'
import { usePlay } from '../../state/play-store'
import { onReveal } from '../../state/reveal'

/** With no choice made, the table opens on the latest scene: that is where the GM left off. */
type View = 'latest' | 'downtime' | 'death' | { scene: Id }

export const useTable = defineStore('table', () => {
  const editor = useEditor()
  const play = usePlay()
  const view = perCampaign<View>('latest')

  const scene = computed(() => {
    const { scenes } = editor.campaign
    if (view.value === 'downtime' || view.value === 'death') return undefined
    return rowAt(scenes, view.value === 'latest' ? undefined : view.value.scene) ?? rowAt(scenes, scenes.order.at(-1))
  })

  function show(next: View) {
    play.forget()
    view.value = next
  }

  onReveal('Table', ({ id }) => (view.value = id === undefined ? 'latest' : { scene: id }))

  const visit = computed(() => {
    if (scene.value?.kind !== 'site') return undefined
    const site = rowAt(editor.campaign.sites, scene.value.site)
    return site && { scene: scene.value, setup: setUpSite(editor.campaign, site) }
  })

  return {
    visit,
    scene,
    page: computed(() => scene.value?.kind ?? (view.value === 'death' ? 'death' : 'downtime')),
    running: computed(() =>
      scene.value?.kind === 'ritual' ? runningRitualOf(editor.campaign, scene.value) : undefined,
    ),
    show,
  }
})
