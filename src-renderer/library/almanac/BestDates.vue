<script setup lang="ts">
import { computed, ref } from 'vue'
import { freshId } from '#engine/campaign/edits/naming'
import type { Location } from '#engine/campaign/records/calendar'
import { rowsOf } from '#engine/campaign/table'
import { figure } from '#engine/base/words'
import { whyNoDates, YEARS_AHEAD, type EclipseTrip } from '#engine/ritual/dates/best-dates'
import { provisoOf } from '#engine/ritual/verdict/luck'
import type { BestStart } from '#engine/ritual/dates/best-start'
import { dayNumber, instantText, yearText } from '#engine/sky/dates'
import { routeText, fromLandmarkText } from '#engine/sky/globe'
import { coordinatesText, locationIn, localCalendarIn, type Coordinates } from '#engine/sky/setup'
import { timestampOf } from '#engine/base/instant'
import { useEditor } from '../../state/editor'
import { useScreen } from '../../state/screen'
import EmptyState from '../../ui/EmptyState.vue'
import PickerField from '../../ui/fields/PickerField.vue'
import SegmentField from '../../ui/fields/SegmentField.vue'
import ProblemList from '../../forms/ProblemList.vue'
import { useAlmanac } from './almanac-store'
import OpeningRow from './OpeningRow.vue'
import { usePages } from './pages-store'

const LISTS = [
  { value: 'here', label: 'Here' },
  { value: 'earth', label: 'Total eclipses on Earth' },
]

const [editor, almanac, pages] = [useEditor(), useAlmanac(), usePages()]

const list = ref('here')
const dates = computed(() => pages.dates.answer?.result)
const remark = computed(() => dates.value && whyNoDates(pages.dates.answer!.question, dates.value))

const isAt = (a: Coordinates, b: Coordinates) => a.lat === b.lat && a.lon === b.lon

/** The campaign's own place there, or a new one. */
function locationOf({ place, start }: EclipseTrip): Location {
  const name = `Eclipse of ${yearText(start, almanac.calendar)}`
  const known = rowsOf(editor.campaign.locations).find((each) => isAt(each, place))
  return known ?? { id: freshId(editor.campaign, 'locations', name), name, ...place, here: false }
}

const proviso = computed(() => dates.value && (provisoOf(true, dates.value.luck) || provisoOf(false, dates.value.luck)))

function rowFor(opening: BestStart, location: Location) {
  const { start, location: held } = almanac.ritual!
  return {
    opening,
    cost: dates.value!.cost,
    calendar: localCalendarIn(editor.campaign, location),
    isPicked: start === timestampOf(opening.start) && isAt(locationIn(editor.campaign, held), location),
    isStale: pages.dates.isStale,
    onPick: () => almanac.beginRitualAt(opening.start, location),
    onShow: () => almanac.showDay(dayNumber(opening.window.from, almanac.calendar)),
  }
}

const rows = computed(() => {
  if (!dates.value) return []
  if (list.value === 'here') return dates.value.ranked.map((opening) => rowFor(opening, almanac.location))
  return dates.value.eclipseTrips.map((each) => ({
    ...rowFor(each, locationOf(each)),
    where: fromLandmarkText(each.place, almanac.rules),
    more: `${coordinatesText(each.place)}, ${routeText(almanac.location, each.place, almanac.rules)} of ${almanac.location.name}`,
  }))
})
</script>

<template>
  <EmptyState
    v-if="!almanac.ritual"
    title="No ritual to date"
    text="Plan a ritual, and the almanac will rank the next ten years for it."
  >
    <button class="button primary" @click="useScreen().go('Rituals')">Go to Rituals</button>
  </EmptyState>
  <template v-else>
    <div class="cluster">
      <PickerField
        class="grow"
        label="Ritual"
        hides-label
        :options="() => rowsOf(editor.campaign.rituals)"
        :chosen="almanac.ritual"
        @pick="almanac.chooseRitual"
      />
      <SegmentField
        v-if="almanac.skySetup.isReal || list !== 'here'"
        label="Where"
        :bound="{ value: list, set: (next: string) => (list = next) }"
        :choices="LISTS"
      />
    </div>
    <p v-if="pages.dates.answer?.failure" class="error" role="alert">{{ pages.dates.answer.failure }}</p>
    <p v-else-if="!dates" class="note" role="status">Searching the next {{ YEARS_AHEAD }} years…</p>
    <template v-else>
      <p v-if="list === 'earth'" class="answer" role="status">
        Where each total eclipse of the next {{ YEARS_AHEAD }} years is greatest, in local time, with the ritual as near
        the ley as it is now. Picking one adds the place.
      </p>
      <p v-else class="answer" role="status">
        It costs {{ figure(dates.cost) }}, and has {{ figure(dates.ordinary) }} under an ordinary sky.
        <template v-if="dates.ordinary >= dates.cost">Any time will do{{ provisoOf(true, dates.luck) }}.</template>
        <template v-else-if="dates.soonest">
          The first date that covers it at {{ almanac.location.name }}{{ provisoOf(true, dates.luck) }} is
          <strong>{{ instantText(dates.soonest.start, almanac.calendar) }}</strong> ({{ dates.soonest.name }}).
          <button class="link" :disabled="pages.dates.isStale" @click="almanac.beginRitualAt(dates.soonest.start)">
            Pick it
          </button>
        </template>
        <template v-else
          >No date in the next {{ YEARS_AHEAD }} years covers it at {{ almanac.location.name
          }}{{ provisoOf(false, dates.luck) }}.</template
        >
      </p>
      <ProblemList v-if="remark" :problems="[remark]" :is-stale="pages.dates.isStale" />
      <p v-if="rows.length > 0 && proviso" class="hint">These figures hold{{ proviso }}.</p>
      <div v-if="rows.length > 0" class="table scrolling" :aria-busy="pages.dates.isStale">
        <div class="heading hint"><span>When to begin</span><span>P.P.E.</span><span>Boost</span><span>Rift</span></div>
        <ol aria-label="Best dates">
          <OpeningRow v-for="row in rows" :key="row.opening.window.from" v-bind="row" />
        </ol>
      </div>
    </template>
  </template>
</template>

<style scoped>
.answer {
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--panel);
}

.table {
  --opening-columns: minmax(0, 1fr) 78px 46px 56px 52px;
}

.heading {
  position: sticky;
  top: 0;
  display: grid;
  grid-template-columns: var(--opening-columns);
  padding: 0 6px 4px 0;
  border-bottom: 1px solid var(--edge);
  background: var(--ground);
}

.heading > span {
  padding-inline: 8px 6px;
}

.heading > span + span {
  padding-left: 0;
  text-align: right;
}
</style>
