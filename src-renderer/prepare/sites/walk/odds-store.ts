import { proxy } from 'comlink'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { Refusal } from '#engine/base/refusal'
import type { SiteOdds } from '#engine/site/odds/outcomes'
import { layoutOf } from '#engine/site/survey'
import { useNotices } from '../../../state/notices'
import { useScreen } from '../../../state/screen'
import { useAnswer } from '../../../worker/answer'
import { siteLane } from '../../../worker/lanes'
import { useSite } from '../site-store'
import { useWalk } from './walk-store'

const PATIENCE_MILLISECONDS = 500

/** The odds of the open script. A quick answer follows every edit, and a longer simulation is run when asked for. */
export const useOdds = defineStore('site-odds', () => {
  const [store, walk, screen] = [useSite(), useWalk(), useScreen()]
  const question = computed(() => {
    if (screen.name !== 'Sites' || !store.survey) return undefined
    return { site: store.survey.site.id, layout: layoutOf(store.survey), steps: walk.script!.steps }
  })
  const quick = useAnswer(
    siteLane(PATIENCE_MILLISECONDS),
    () => question.value,
    (walker, { layout, steps }) => walker.odds(layout, steps),
  )

  const longLane = siteLane(0)
  const simulated = shallowRef<SiteOdds>()
  /** The share of a long simulation that is done, while one is running. */
  const progress = ref<number>()
  let running: symbol | undefined

  function cancel() {
    longLane.end()
    running = progress.value = undefined
  }

  function simulate(trials: number) {
    cancel()
    const { layout, steps } = question.value!
    const run = (running = Symbol())
    progress.value = 0
    function fail(thrown: unknown) {
      cancel()
      useNotices().report(thrown)
    }
    // Reports come by a channel of their own, so one may arrive after the answer.
    const report = proxy((share: number) => running === run && (progress.value = share))
    function finish(odds: SiteOdds) {
      simulated.value = odds
      cancel()
    }
    longLane.run(
      (walker) => walker.simulate(layout, steps, { trials, seed: 1 }, report).then(finish, fail),
      (message) => fail(new Refusal(message)),
    )
  }

  watch(
    question,
    () => {
      cancel()
      simulated.value = undefined
    },
    { flush: 'sync' },
  )

  /** With the layout that it answers, whose indexes it uses. */
  const answer = computed(() => {
    if (simulated.value) return { layout: question.value!.layout, odds: simulated.value }
    const { question: asked, result } = quick.answer.value ?? {}
    return asked && result && asked.site === store.site?.id ? { layout: asked.layout, odds: result } : undefined
  })

  /** The last answer, so long as it still has a place for each ward and thing on the plan. */
  const fitting = computed(() => {
    const [{ layout, odds } = {}, { survey }] = [answer.value, store]
    return layout?.wards.length === survey?.wards.length && layout?.things.length === survey?.things.length
      ? odds
      : undefined
  })

  return {
    answer,
    fitting,
    isStale: quick.isStale,
    failure: computed(() => quick.answer.value?.failure),
    progress,
    simulate,
    cancel,
  }
})
