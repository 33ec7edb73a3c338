import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import type { Scene } from '#engine/campaign/records/scene'
import { rowAt, rowsOf } from '#engine/campaign/table'
import type { Move } from '#engine/play/move'
import { beginRitual } from '#engine/play/ritual/begin'
import { stageOf } from '#engine/play/ritual/stage'
import { beginSite } from '#engine/play/site'
import { surveySite } from '#engine/site/survey'
import { useOpenCampaign } from '../campaign/open-campaign'
import { perCampaign } from '../campaign/per-campaign'
import { useScreen } from '../shell/screen'
import { usePlay } from './play-store'

/** With no choice made, the table opens on the latest scene: that is where the GM left off. */
type View = 'latest' | 'downtime' | 'death' | { scene: Id }

export const useTable = defineStore('table', () => {
  const bench = useOpenCampaign()
  const play = usePlay()
  const view = perCampaign<View>('latest')

  const scene = computed(() => {
    const { scenes } = bench.campaign
    if (view.value === 'downtime' || view.value === 'death') return undefined
    return rowAt(scenes, view.value === 'latest' ? undefined : view.value.scene) ?? rowAt(scenes, scenes.order.at(-1))
  })

  function show(next: View) {
    play.forget()
    view.value = next
  }

  const begin = (move: Move) => play.make(move, () => (view.value = 'latest'))

  /** Brings a ritual or a site to the table, or shows it if it is already there. */
  function run(kind: Scene['kind'], id: Id) {
    useScreen().go('Table')
    const { scenes, rituals, sites } = bench.campaign
    const isUnderWay = (each: Scene) =>
      each.kind === kind && (each.kind === 'site' ? each.site === id : each.ritual === id && !each.outcome)
    const running = rowsOf(scenes).find(isUnderWay)
    if (running) return show({ scene: running.id })
    const move = kind === 'ritual' ? beginRitual(rituals.byId.get(id)!) : beginSite(sites.byId.get(id)!)
    begin(move)
  }

  const visit = computed(() => {
    if (scene.value?.kind !== 'site') return undefined
    const site = rowAt(bench.campaign.sites, scene.value.site)
    return site && { scene: scene.value, survey: surveySite(bench.campaign, site) }
  })

  return {
    visit,
    run,
    begin,
    scene,
    page: computed(() => scene.value?.kind ?? (view.value === 'death' ? 'death' : 'downtime')),
    stage: computed(() => (scene.value?.kind === 'ritual' ? stageOf(bench.campaign, scene.value) : undefined)),
    show,
  }
})
