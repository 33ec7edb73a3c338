<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { addWard, removeFromSite, type Inscription } from '#engine/campaign/edits/site'
import type { Site, Thing } from '#engine/campaign/records/site'
import { rowsOf } from '#engine/campaign/table'
import { counted } from '#engine/explain/words'
import { created } from '../campaign/chosen'
import { useOpenCampaign } from '../campaign/open-campaign'
import { WORDS } from '../ui/fields/notations'
import PickerField from '../ui/fields/PickerField.vue'
import SelectField from '../ui/fields/SelectField.vue'
import TypedField from '../ui/fields/TypedField.vue'
import IconButton from '../ui/IconButton.vue'
import { entriesOfSite } from '../wards/entries'
import { BLANK_WARD, deleteWard } from '../wards/ward-actions'
import { useWard } from '../wards/ward-store'
import WardRow from '../wards/WardRow.vue'
import { bindThing, KIND_CHOICES } from './things'

const props = defineProps<{ site: Site; thing: Thing }>()

const bench = useOpenCampaign()
const composer = useWard()
const form = computed(() => bindThing(props.site, props.thing))
const wards = computed(() =>
  entriesOfSite(props.site).filter((entry) => entry.site && entry.record.on === props.thing.id),
)

const put = (inscription: Inscription) => created(addWard(props.site, props.thing.id, inscription))

const compose = (name = BLANK_WARD.name) =>
  composer.open(props.site.id, put({ ...BLANK_WARD, name, maker: props.site.wards.at(-1)?.maker }))

function remove() {
  const withWards = wards.value.length > 0 ? ` and ${counted(wards.value.length, 'ward')} on it` : ''
  bench.performAndOfferUndo(
    removeFromSite(props.site, 'things', props.thing.id),
    `Deleted ${props.thing.name}${withWards}.`,
  )
}
</script>

<template>
  <section class="card" :aria-label="thing.name">
    <header>
      <TypedField label="Name" :bound="form.at('name')" :as="WORDS" hides-label />
      <p v-if="thing.character" class="hint">From the roster</p>
      <SelectField v-else label="Kind" :bound="form.at('kind')" :choices="KIND_CHOICES" hides-label />
      <PickerField
        label="Add from the library"
        placeholder="From the library"
        :options="() => rowsOf(bench.campaign.phrases)"
        :offers="(name) => [{ label: `Compose the ward “${name}”`, run: () => compose(name) }]"
        hides-label
        @pick="put(bench.campaign.phrases.byId.get($event)!)"
      />
      <button class="button" @click="compose()"><Plus />Ward</button>
      <IconButton :label="`Delete ${thing.name}`" :icon="Trash2" @click="remove" />
    </header>
    <div v-for="entry in wards" :key="entry.key" class="cluster">
      <WardRow :entry />
      <IconButton :label="`Delete ${entry.record.name}`" :icon="Trash2" @click="deleteWard(entry)" />
    </div>
  </section>
</template>

<style scoped>
.card {
  flex: none;
  padding: 8px;
}

header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 96px 150px auto auto;
  align-items: center;
  gap: 8px;
}

header:not(:last-child) {
  margin-bottom: 4px;
}

header > :first-child {
  font-weight: 600;
}
</style>
