import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { sourceAt } from '#engine/campaign/campaign'
import type { Id } from '#engine/campaign/records/fields'
import { groupedBy } from '#engine/grouped-by'
import type { RitualProblem } from '#engine/ritual/fix'
import type { LinkFlow } from '#engine/ritual/flow'
import { setUpRitual } from '#engine/ritual/setup'
import { standsIn, type Stand } from '#engine/ritual/stands'
import { useChosen } from '../campaign/chosen'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useScreen } from '../shell/screen'
import { useAnswer } from '../worker/answer'
import { ritualLane } from '../worker/ritual-lane'

export interface StandFlow extends LinkFlow {
  problems: RitualProblem[]
}

/** The ritual on the canvas: who stands where, what the workers say of it, and what is selected. */
export const useRitual = defineStore('ritual', () => {
  const bench = useOpenCampaign()
  const screen = useScreen()
  const { record: ritual, choose } = useChosen(() => 'rituals')

  const setup = computed(() => ritual.value && setUpRitual(bench.campaign, ritual.value))
  const stands = computed(() => (setup.value ? standsIn(setup.value) : []))

  const question = () => (screen.name === 'Rituals' ? setup.value : undefined)
  const verdicts = useAnswer(ritualLane(2000), question, (planner, asked) => planner.verdict(asked))
  const chances = useAnswer(ritualLane(300), question, (planner, asked) => planner.odds(asked))
  const verdict = computed(() => verdicts.answer.value?.result)

  /** By stand, not by link, so that the last answer still fits the canvas while the next is on its way. */
  const flows = computed(() => {
    const { question: asked, result } = verdicts.answer.value ?? {}
    if (!asked || !result) return new Map<string, StandFlow>()
    const problems = groupedBy(result.problems, ({ link }) => link)
    const flowAt = (index: number): StandFlow => ({ ...result.links[index]!, problems: problems.get(index) ?? [] })
    const answered = asked === setup.value ? stands.value : standsIn(asked)
    return new Map(
      answered.flatMap(({ key, role, index }) => (role === 'linked' ? [[key, flowAt(index!)] as const] : [])),
    )
  })

  const selection = shallowRef<{ id: Id; key?: string }>()
  const selectedSource = computed(() => selection.value && sourceAt(bench.campaign, selection.value.id))
  const selectedStand = computed(() => {
    const ofSource = stands.value.filter(({ source }) => source.record.id === selection.value?.id)
    return ofSource.find(({ key }) => key === selection.value?.key) ?? ofSource.at(-1)
  })
  const selectSource = (id: Id) => void (selection.value = { id })
  const select = (stand?: Stand) => void (selection.value = stand && { id: stand.source.record.id, key: stand.key })
  watch([() => bench.id, () => ritual.value?.id], () => select())

  return {
    ritual,
    choose,
    setup,
    stands,
    verdict,
    flows,
    isStale: verdicts.isStale,
    failure: computed(() => verdicts.answer.value?.failure ?? chances.answer.value?.failure),
    odds: computed(() => chances.answer.value?.result),
    areOddsStale: chances.isStale,
    linesOfMage: (id: Id) => verdict.value?.mages.get(id)?.passes?.lines,
    selectedSource,
    selectedStand,
    select,
    selectSource,
  }
})
