import { defineStore } from 'pinia'
import { computed } from 'vue'
import { setUpRitual } from '#engine/ritual/setup'
import { useEditor } from '../../state/editor'
import { useScreen } from '../../state/screen'
import { useAnswer } from '../../worker/answer'
import { almanacLane } from '../../worker/lanes'
import { useAlmanac, type Tab } from './almanac-store'

const PATIENCE_MILLISECONDS = 1500

/** What the almanac's workers say of the place and day that it is open at. */
export const usePages = defineStore('almanac-pages', () => {
  const [editor, almanac, screen] = [useEditor(), useAlmanac(), useScreen()]

  const request = computed(() => ({ skySetup: almanac.skySetup, place: almanac.nexus, rules: almanac.rules }))
  const [yearFrom, yearTo] = [computed(() => almanac.yearPeriod.from), computed(() => almanac.yearPeriod.to)]
  const yearRequest = computed(() => ({ ...request.value, period: { from: yearFrom.value, to: yearTo.value } }))
  const dayRequest = computed(() => ({ ...request.value, period: almanac.dayPeriod }))
  const setup = computed(
    () => almanac.ritual && setUpRitual(editor.campaign, { ...almanac.ritual, location: almanac.location.id }),
  )

  const isShown = (tab?: Tab) => screen.name === 'Almanac' && (!tab || almanac.tab === tab)
  // Only one tab shows at a time, so the two share a worker. The day has its own, and never waits for either.
  const tabs = almanacLane(PATIENCE_MILLISECONDS)
  const year = useAnswer(
    tabs,
    () => (isShown('year') ? yearRequest.value : undefined),
    (sky, asked) => sky.yearPage(asked),
  )
  const dates = useAnswer(
    tabs,
    () => (isShown('dates') ? setup.value : undefined),
    (sky, asked) => sky.datesFor(asked),
  )
  const day = useAnswer(
    almanacLane(PATIENCE_MILLISECONDS),
    () => (isShown() ? dayRequest.value : undefined),
    (sky, asked) => sky.dayPage(asked),
  )

  return { year, dates, day }
})
