import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Id } from '#engine/base/fields'
import { memoizeByIdentity } from '#engine/base/memoize'
import { groupOfRitual } from '#engine/people/groups'
import { setUpRitual, type RitualSetup } from '#engine/ritual/setup'
import { tokensIn } from '#engine/ritual/tokens'
import { planRitual } from '#engine/ritual/plan'
import { problemsOf, type Verdict } from '#engine/ritual/verdict/verdict'
import { useChosen } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { perCampaign } from '../../state/per-campaign'
import { useScreen } from '../../state/screen'
import { useAnswer } from '../../worker/answer'
import { withEdits } from '../../worker/fixes'
import { ritualLane } from '../../worker/lanes'
import { flowsOf, type TokenFlow } from '../../pictures/circle/flows'
import { useSelection } from './selection'

/** The same setup gives the very same tokens, so that an answer finds those that it was asked about. */
const tokensOf = memoizeByIdentity(tokensIn)

// A worker cannot start while the page is busy, so this one starts before the first screen is drawn.
const verdictLane = ritualLane(2000).warm()

/** The ritual on the canvas: who stands where, what the workers say of it, and what is selected. */
export const useRitual = defineStore('ritual', () => {
  const editor = useEditor()
  const screen = useScreen()
  const { record: ritual, choose } = useChosen(() => 'rituals')

  const setup = computed(() => ritual.value && setUpRitual(editor.previewed, ritual.value))
  const tokens = computed(() => (setup.value ? tokensOf(setup.value) : []))

  const question = () => (screen.name === 'Rituals' || screen.name === 'Maps' ? setup.value : undefined)
  const verdicts = useAnswer(verdictLane, question, async (planner, asked): Promise<Verdict> => {
    const verdict = await planner.verdict(asked)
    return { ...verdict, problems: withEdits(verdict.problems, () => problemsOf(planRitual(asked))) }
  })
  // Every other question waits until the verdict is on the page, so that it has the processor to itself.
  const onPage = shallowRef<RitualSetup>()
  watch(verdicts.answer, (answer) => (onPage.value = answer?.question), { flush: 'post' })
  const judged = computed(() => (question() === onPage.value ? onPage.value : undefined))
  const chances = useAnswer(ritualLane(300), judged, (planner, asked) => planner.odds(asked))
  const verdict = computed(() => verdicts.answer.value?.result)

  const flows = computed(() => {
    const { question: asked, result } = verdicts.answer.value ?? {}
    return asked && result ? flowsOf(tokensOf(asked), result) : new Map<string, TokenFlow>()
  })

  const selection = useSelection(tokens)
  watch([() => editor.id, () => ritual.value?.id], () => selection.select())

  return {
    ritual,
    choose,
    /** The group that someone who is made here joins. */
    group: computed(() => ritual.value && groupOfRitual(editor.campaign, ritual.value)),
    /** The part of the setup's sentence that is open. */
    openPart: ref<'leader' | 'spell' | 'place' | 'time'>(),
    /** Each click on the picture's total, or on the ley's share, opens the verdict's sum. */
    totalClicks: ref(0),
    /** In the tray's place. */
    showsOutline: perCampaign(false),
    /** Set to send the focus to the outline's search box. */
    isFinding: ref(false),
    /** Set to send the focus to the selection's details. */
    isEnteringDetails: ref(false),
    setup,
    judged,
    tokens,
    tokensOf,
    verdict,
    flows,
    isStale: verdicts.isStale,
    failure: computed(() => verdicts.answer.value?.failure ?? chances.answer.value?.failure),
    odds: computed(() => chances.answer.value?.result),
    areOddsStale: chances.isStale,
    linesOfMage: (id: Id) => verdict.value?.mages.get(id)?.passes?.lines,
    ...selection,
  }
})
