import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import { effectsWith } from '#engine/ward/effects'
import { useOpenCampaign } from '../campaign/open-campaign'
import { perCampaign } from '../campaign/per-campaign'
import { useScreen } from '../shell/screen'

/** Stands among the ids of effects, none of which is blank, for the actions, numbers and modifiers. */
export const FIXED = ''

/** What the Symbols screen shows: the effect last chosen while it exists, and otherwise the first. */
export const useSymbols = defineStore('symbols', () => {
  const bench = useOpenCampaign()
  const chosen = perCampaign<Id | undefined>(undefined)
  const effects = computed(() => effectsWith(bench.campaign.effects))
  const effect = computed(() =>
    chosen.value === FIXED ? undefined : (effects.value.get(chosen.value ?? '') ?? [...effects.value.values()][0]),
  )

  function open(id: Id) {
    chosen.value = id
    useScreen().go('Symbols')
  }

  return { effects, effect, open }
})
