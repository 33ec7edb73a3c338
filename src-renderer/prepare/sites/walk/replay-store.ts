import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { clamped } from '#engine/base/arithmetic'
import { whole } from '#engine/base/fields'
import { indexSite } from '#engine/site/play/indexed-site'
import { frameCount, replay, type Frame } from '#engine/site/play/replay'
import { perCampaign } from '../../../state/per-campaign'
import { useScratch } from '../../../ui/fields/scratch'
import { useSite } from '../site-store'
import { useWalk } from './walk-store'

/** One seeded walk through the open script, a round at a time. */
export const useReplay = defineStore('site-replay', () => {
  const [store, walk] = [useSite(), useWalk()]
  const seed = useScratch(whole(0, 999_999_999), 1)
  /** How many frames are shown. 0 while there is no replay. */
  const shown = perCampaign(0)
  watch([() => store.site?.id, () => store.pane, () => walk.script?.id], () => (shown.value = 0), { flush: 'sync' })

  const count = computed(() => frameCount(walk.script?.steps ?? []))

  /** Frames are played only as they are wanted, since a script may run to a million rounds. */
  const run = computed(() => ({
    played: [] as Frame[],
    rest: replay(indexSite(store.setup!), walk.script!.steps, seed.value),
  }))

  const frames = computed(() => {
    if (shown.value === 0 || !store.setup) return undefined
    const { played, rest } = run.value
    const wanted = Math.min(shown.value, count.value)
    while (played.length < wanted) played.push(rest.next().value!)
    return played.slice(0, wanted)
  })

  const show = (frames: number) => void (shown.value = clamped(frames, 1, count.value))

  return {
    seed,
    frames,
    count,
    current: computed(() => frames.value?.at(-1)),
    start: () => show(1),
    move: (by: number) => show(frames.value!.length + by),
    stop: () => void (shown.value = 0),
  }
})
