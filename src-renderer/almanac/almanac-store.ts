import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { clamped } from '#engine/arithmetic'
import { dateRitual } from '#engine/campaign/edits/calendar'
import { create } from '#engine/campaign/edits/records'
import type { Location } from '#engine/campaign/records/calendar'
import type { Id } from '#engine/campaign/records/fields'
import { dayNumberOf, nowIn } from '#engine/sky/clock'
import { dayNumber, dayNumbered, instantText, yearAround } from '#engine/sky/dates'
import { heavensOver, locationIn, reckoningIn } from '#engine/sky/heavens'
import { ALL_TIME, DAY, timestampOf, type Instant } from '#engine/sky/instant'
import { created } from '../campaign/chosen'
import { useOpenCampaign } from '../campaign/open-campaign'
import { perCampaign } from '../campaign/per-campaign'
import { useRitual } from '../rituals/ritual-store'
import { useNotices } from '../shell/notices'
import { useScreen } from '../shell/screen'

export type Tab = 'year' | 'dates'

/** What the almanac is open at: a place, a day and a tab. None of it is part of the campaign. */
export const useAlmanac = defineStore('almanac', () => {
  const bench = useOpenCampaign()
  const rituals = useRitual()
  const screen = useScreen()

  const tab = ref<Tab>('year')
  const isSuperNexus = ref(false)
  /** Absent while the almanac follows the party, and the clock. */
  const locationId = perCampaign<Id | undefined>(undefined)
  const chosenDay = perCampaign<number | undefined>(undefined)
  const omenId = perCampaign<Id | undefined>(undefined)

  const rules = computed(() => bench.rules)
  const location = computed(() => locationIn(bench.campaign, locationId.value))
  const heavens = computed(() => heavensOver(bench.campaign, location.value, rules.value))
  const reckoning = computed(() => heavens.value.reckoning)
  const now = computed(() => nowIn(bench.campaign))
  const today = computed(() => dayNumber(now.value, reckoning.value))
  const day = computed(() => chosenDay.value ?? today.value)
  const dayPeriod = computed(() => dayNumbered(day.value, reckoning.value))

  const followClock = () => void (chosenDay.value = undefined)
  watch(() => dayNumberOf(bench.campaign), followClock)

  function showDay(number: number) {
    omenId.value = undefined
    chosenDay.value = clamped(number, ALL_TIME.from / DAY + 1, ALL_TIME.to / DAY - 2)
  }

  function showBestDates(where: Id | undefined) {
    locationId.value = where
    tab.value = 'dates'
    screen.go('Almanac')
  }

  /** At noon on the day that is shown. */
  function addOmen(name: string) {
    omenId.value = created(
      create(bench.campaign, 'omens', { name, start: timestampOf(dayPeriod.value.from + DAY / 2) }),
    )
  }

  /** Dates the ritual that is open on the ritual screen. */
  function beginRitualAt(start: Instant, where: Location = location.value) {
    const { id, name } = rituals.ritual!
    bench.perform(dateRitual(id, start, where))
    if (where.id === location.value.id) showDay(dayNumber(start, reckoning.value))
    const when = instantText(start, reckoningIn(bench.campaign, where))
    const offer = { label: 'Show the ritual', run: () => screen.go('Rituals') }
    useNotices().show({ message: `${name} begins on ${when}, at ${where.name}.`, offer })
  }

  return {
    tab,
    isSuperNexus,
    locationId,
    omenId,
    rules,
    location,
    heavens,
    reckoning,
    now,
    today,
    day,
    dayPeriod,
    yearPeriod: computed(() => yearAround(dayPeriod.value.from, reckoning.value)),
    /** Where the yields and rift chances are reckoned. */
    nexus: computed(() => ({ nexusFeet: 0, superNexus: isSuperNexus.value })),
    yieldLabel: computed(() => (rules.value.leyDraw === 'd20' ? 'P.P.E. a ley point' : 'P.P.E. a round')),
    showDay,
    followClock,
    showBestDates,
    addOmen,
    beginRitualAt,
  }
})
