import { defineStore } from 'pinia'
import { computed } from 'vue'
import { newcomersTo } from '#engine/ritual/advice/newcomers'
import { useEditor } from '../../../state/editor'
import { useScreen } from '../../../state/screen'
import { remembered } from '../../../ui/remembered'
import { useAnswer } from '../../../worker/answer'
import { ritualLane } from '../../../worker/lanes'
import type { Stake } from '../../../pictures/circle/picture'
import { byToken } from '../../../pictures/circle/flows'
import { useRitual } from '../ritual-store'
import { useVersions } from './versions'

export const QUESTIONS = ['Advice', 'Arrange', 'Timeline', 'Stop', 'Compare'] as const
export type Question = (typeof QUESTIONS)[number]

/** What the drawer asks about the open ritual. Only the question in view is worked on. */
export const useQuestions = defineStore('ritual-questions', () => {
  const [editor, screen, store] = [useEditor(), useScreen(), useRitual()]
  const open = remembered('ritual-question', [...QUESTIONS, 'None'])
  const isAsked = (question: Question) => screen.name === 'Rituals' && open.value === question
  const setupFor = (question: Question) => () => (isAsked(question) ? store.judged : undefined)
  const [lane, secondLane] = [ritualLane(1000), ritualLane(1000)]

  const isShort = computed(() => Boolean(store.verdict && store.verdict.available.value < store.verdict.cost.value))
  const shortfall = computed(() => {
    const setup = isShort.value ? setupFor('Advice')() : undefined
    return setup && { setup, newcomers: newcomersTo(editor.campaign) }
  })
  const advice = useAnswer(lane, shortfall, (planner, { setup, newcomers }) => planner.advice(setup, newcomers))
  const most = useAnswer(lane, setupFor('Arrange'), (planner, setup) => planner.arrangement(setup, 'most'))
  const fewest = useAnswer(secondLane, setupFor('Arrange'), (planner, setup) => planner.arrangement(setup, 'fewest'))
  const timelines = useAnswer(lane, setupFor('Timeline'), (planner, setup) => planner.timelines(setup))
  const weaknesses = useAnswer(lane, setupFor('Stop'), (planner, setup) => planner.weaknesses(setup))

  const versions = useVersions()
  const compared = () => (isAsked('Compare') ? versions.compared : undefined)
  const summaries = useAnswer(lane, compared, (planner, asked) => planner.summaries(asked.map(({ setup }) => setup)))

  /** R6: what is lost without each token, while the GM asks how to stop it. */
  const stakes = computed(() => {
    const { question: asked, result } = weaknesses.answer.value ?? {}
    if (!asked || !result || !isAsked('Stop')) return undefined
    const greatest = result.losses.reduce((max, { allHeads }) => Math.max(max, allHeads), 1)
    const marked = new Map(result.sabotage?.fewest?.removals.map(({ link, heads }) => [link, heads]))
    return byToken(store.tokensOf(asked), (index): Stake => {
      const loss = result.losses[index]!.allHeads
      return { loss, share: loss / greatest, marked: marked.get(index) ?? 0 }
    })
  })

  return { open, isShort, advice, most, fewest, timelines, weaknesses, summaries, stakes }
})
