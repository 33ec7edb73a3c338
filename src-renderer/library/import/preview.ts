import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { importEdit, tally, unreadIn } from '#engine/import/apply'
import type { ImportList } from '#engine/import/columns'
import type { Grid } from '#engine/import/grid'
import { regridded, remapped, straysAmong } from '#engine/import/grids'
import { rosterOf, type Outcome } from '#engine/import/plan'
import { useEditor } from '../../state/editor'
import { useScreen } from '../../state/screen'
import { useAnswer } from '../../worker/answer'
import { importLane } from '../../worker/lanes'
import { useImport } from './import-store'
import { reveal } from '../../state/reveal'

const PATIENCE_MILLISECONDS = 500

const shapeOf = (grids: Grid[]) => JSON.stringify(grids.map(({ sheet, headings }) => [sheet, headings]))
const isChanged = ({ fate }: Outcome) => fate === 'new' || fate === 'updated'

/** The tables in the file as the GM has set them, and what importing them would do. */
export const usePreview = defineStore('import-preview', () => {
  const [editor, importer, screen] = [useEditor(), useImport(), useScreen()]
  const [finder, planner] = [importLane(PATIENCE_MILLISECONDS), importLane(PATIENCE_MILLISECONDS)]
  const grids = shallowRef<Grid[]>([])
  const leftOut = shallowRef<ReadonlySet<number>>(new Set())
  const shown = ref(0)

  const found = useAnswer(
    finder,
    () => importer.file,
    (api, { sheets }) => api.gridsIn(sheets),
  )
  watch(
    found.answer,
    (answer, earlier) => {
      const next = answer?.result ?? []
      // Correcting a cell in the text must not undo the columns that the GM has set.
      if (answer?.question.name === earlier?.question.name && shapeOf(next) === shapeOf(grids.value)) {
        grids.value = next.map(({ rows }, i) => ({ ...grids.value[i]!, rows }))
        return
      }
      const strays = straysAmong(next)
      grids.value = next
      leftOut.value = new Set(strays.map((grid) => next.indexOf(grid)))
      shown.value = next.findIndex((grid) => !strays.includes(grid))
    },
    { flush: 'sync' },
  )

  const question = computed(() => {
    if (grids.value.length === 0 || screen.name !== 'Import') return undefined
    const taken = [...grids.value.keys()].filter((i) => !leftOut.value.has(i))
    return { roster: rosterOf(editor.campaign), taken, grids: taken.map((i) => grids.value[i]!) }
  })
  const planned = useAnswer(
    planner,
    () => question.value,
    (api, asked) => api.planImport(asked.roster, asked.grids),
  )

  watch(
    () => importer.file,
    (file) => {
      if (file) return
      finder.end()
      planner.end()
      found.answer.value = planned.answer.value = undefined
    },
  )

  const plans = computed(() => planned.answer.value?.result ?? [])
  const isStale = computed(
    () => importer.isReading || found.isStale.value || (grids.value.length > 0 && planned.isStale.value),
  )
  const failure = computed(() => {
    const cause = found.answer.value?.failure ?? planned.answer.value?.failure
    return importer.failure ?? (cause && `${importer.file?.name}: ${cause}`)
  })

  /** The table in view with its plan, as it stood when that was made. */
  const inView = computed(() => {
    const asked = planned.answer.value?.question
    const at = asked?.taken.indexOf(shown.value) ?? -1
    return plans.value[at] && { grid: asked!.grids[at]!, plan: plans.value[at] }
  })

  function update(change: (grid: Grid) => Grid) {
    grids.value = grids.value.with(shown.value, change(grids.value[shown.value]!))
  }

  function readAs(list: ImportList | undefined) {
    const others = [...leftOut.value].filter((i) => i !== shown.value)
    leftOut.value = new Set(list ? others : [...others, shown.value])
    if (list) update((grid) => regridded(grid, list))
  }

  const remap = (at: number, key: string | undefined) => update((grid) => remapped(grid, at, key))

  function commit() {
    const [added, updated] = [tally(plans.value, 'new'), tally(plans.value, 'updated')]
    const { list, outcomes } = plans.value.find((plan) => plan.outcomes.some(isChanged))!
    const unread = unreadIn(plans.value)
    const sentences = [added && `Added ${added}.`, updated && `Updated ${updated}.`, unread && `Left out ${unread}.`]
    editor.performAndOfferUndo(importEdit(plans.value), sentences.filter(Boolean).join(' '))
    reveal({ list, id: outcomes.find(isChanged)!.record!.id })
    importer.close()
  }

  return { grids, leftOut, shown, plans, inView, isStale, failure, readAs, remap, commit }
})
