import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { importEdit, outcomesIn, tally } from '#engine/import/apply'
import type { ImportList } from '#engine/import/columns'
import type { Grid } from '#engine/import/grid'
import { regridded, remapped, straysAmong } from '#engine/import/grids'
import { rosterOf } from '#engine/import/plan'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useAnswer } from '../worker/answer'
import { Lane } from '../worker/lane'
import type { Importer } from './import.worker'
import { useIntake } from './intake'

const PATIENCE_MILLISECONDS = 500

/** The tables in the file as the GM has set them, and what importing them would do. */
export function usePreview() {
  const [bench, intake] = [useOpenCampaign(), useIntake()]
  const spawn = () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' })
  const [finder, planner] = [
    new Lane<Importer>(spawn, PATIENCE_MILLISECONDS),
    new Lane<Importer>(spawn, PATIENCE_MILLISECONDS),
  ]
  onScopeDispose(() => [finder, planner].forEach((lane) => lane.end()))

  const found = useAnswer(
    finder,
    () => intake.file,
    (api, { sheets }) => api.gridsIn(sheets),
  )
  const grids = shallowRef<Grid[]>([])
  const leftOut = shallowRef<ReadonlySet<number>>(new Set())
  const shown = ref(0)

  watch(found.answer, (answer, earlier) => {
    const next = answer?.result ?? []
    // Correcting a cell in the text must not undo the columns that the GM has set.
    const isSameShape = answer?.question.name === earlier?.question.name && shapeOf(next) === shapeOf(grids.value)
    grids.value = isSameShape ? next.map((grid, i) => ({ ...grids.value[i]!, rows: grid.rows })) : next
    if (isSameShape) return
    leftOut.value = new Set(straysAmong(next).map((grid) => next.indexOf(grid)))
    shown.value = Math.max(
      0,
      next.findIndex((_, i) => !leftOut.value.has(i)),
    )
  })

  const question = computed(() => ({
    roster: rosterOf(bench.campaign),
    grids: grids.value.filter((_, i) => !leftOut.value.has(i)),
    places: grids.value.flatMap((_, i) => (leftOut.value.has(i) ? [] : i)),
  }))
  const planned = useAnswer(
    planner,
    () => question.value,
    (api, { roster, grids }) => api.planImport(roster, grids),
  )
  const plans = computed(() => (intake.file && planned.answer.value?.result) || [])
  const isStale = computed(
    () => intake.isReading || (intake.file !== undefined && (found.isStale.value || planned.isStale.value)),
  )

  /** The table in view with its plan, as they stood when that was made. */
  const inView = computed(() => {
    const asked = planned.answer.value?.question
    const at = asked?.places.indexOf(shown.value) ?? -1
    return plans.value[at] && { grid: asked!.grids[at]!, plan: plans.value[at] }
  })

  const update = (change: (grid: Grid) => Grid) =>
    (grids.value = grids.value.with(shown.value, change(grids.value[shown.value]!)))

  function readAs(list: ImportList | undefined) {
    const others = [...leftOut.value].filter((i) => i !== shown.value)
    leftOut.value = new Set(list ? others : [...others, shown.value])
    if (list) update((grid) => regridded(grid, list))
  }

  function commit() {
    const done = [
      ['Added', tally(plans.value, 'new')],
      ['Updated', tally(plans.value, 'updated')],
    ]
    bench.performAndOfferUndo(
      importEdit(plans.value),
      done.flatMap(([verb, what]) => (what ? `${verb} ${what}.` : [])).join(' '),
    )
    const isChanged = ({ fate }: { fate: string }) => fate === 'new' || fate === 'updated'
    const { list } = plans.value.find(({ outcomes }) => outcomes.some(isChanged))!
    intake.landed = { list, id: outcomesIn(plans.value, list).find(isChanged)!.record!.id }
    intake.close()
  }

  return {
    grids: computed(() => (intake.file ? grids.value : [])),
    leftOut,
    shown,
    plans,
    inView,
    isStale,
    failure: computed(
      () => intake.failure ?? (intake.file && (found.answer.value?.failure ?? planned.answer.value?.failure)),
    ),
    readAs,
    remap: (at: number, key: string | undefined) => update((grid) => remapped(grid, at, key)),
    commit,
  }
}

const shapeOf = (grids: Grid[]) => JSON.stringify(grids.map(({ sheet, headings }) => [sheet, headings]))
