<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { listedInBrief } from '#engine/base/words'
import { MOST_TILES, playersPlansOf } from '#engine/sheets/players-plans'
import { useEditor } from '../../state/editor'
import { bindState } from '../../ui/fields/binding'
import CheckField from '../../ui/fields/CheckField.vue'
import PickerField from '../../ui/fields/PickerField.vue'
import SegmentField from '../../ui/fields/SegmentField.vue'
import { useSheetChoice } from '../sheet-choice'
import { floorPicturesOf } from './floor-pictures'
import { useKeptBack } from './use-kept-back'

const SCALES = [
  { value: false, label: 'One page' },
  { value: true, label: 'Inch to 5 ft' },
]
/** No id is blank. */
const EVERY_FLOOR = { id: '', name: 'Every floor' }

const [editor, choice, keptBack] = [useEditor(), useSheetChoice(), useKeptBack()]
const floors = computed(() => (choice.extent === 'campaign' ? [] : (choice.site?.floors ?? [])))
const hasPicture = computed(() => ({
  ...bindState(choice.picks, 'hasPicture'),
  value: choice.order.hasPicture ?? false,
}))
const hasPictures = computed(() =>
  choice.order.sites.some((id) => editor.campaign.sites.byId.get(id)!.floors.some(({ image }) => image)),
)
const fault = computedAsync(async () => {
  const { job } = choice
  return job.order.isTiled && playersPlansOf(job.campaign, job.order, await floorPicturesOf(job)).fault
})
</script>

<template>
  <PickerField
    v-if="floors.length > 1"
    label="Which floor"
    :chosen="floors.find(({ id }) => id === choice.order.floor) ?? EVERY_FLOOR"
    :options="() => [EVERY_FLOOR, ...floors]"
    hides-label
    @pick="choice.picks.floor = $event"
  />
  <SegmentField label="Scale" :bound="bindState(choice.style, 'isTiled')" :choices="SCALES" />
  <p v-if="fault" class="hint warning" role="alert">{{ fault }} Until then, each floor is on one page.</p>
  <p v-else-if="choice.order.isTiled" class="hint">Tiles to trim and join: {{ MOST_TILES }} pages at most.</p>
  <template v-if="hasPictures">
    <CheckField label="Use my picture" :bound="hasPicture" />
    <p v-if="choice.order.hasPicture" class="hint warning">
      Look it over. Hidden rooms are cut out, but any trap or word that is drawn in the others will show.
    </p>
    <p v-else class="hint">Without it, a floor that has no rooms or walls of its own is left out.</p>
  </template>
  <p v-if="keptBack.rooms.length > 0" class="hint">
    Left out, as hidden or behind a secret door:
    {{
      listedInBrief(
        keptBack.rooms.map(({ name }) => name),
        6,
      )
    }}.
  </p>
</template>
