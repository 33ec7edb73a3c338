<script setup lang="ts">
import { Copy, Plus, Printer, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { rowsOf } from '#engine/campaign/table'
import { counted } from '#engine/explain/words'
import { bindRecord } from '../campaign/bindings'
import { useOpenCampaign } from '../campaign/open-campaign'
import { recordActions } from '../campaign/record-actions'
import SwitchFields from '../rules/SwitchFields.vue'
import { useSheetChoice } from '../sheets/sheet-choice'
import { offerActions, useActions } from '../shell/actions'
import EmptyState from '../ui/EmptyState.vue'
import { PROSE, WORDS } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import PanelSection from '../ui/PanelSection.vue'
import { useSite } from './site-store'
import ThingCard from './ThingCard.vue'
import ThingPicker from './ThingPicker.vue'

const bench = useOpenCampaign()
const store = useSite()
const actions = useActions()
const sheets = useSheetChoice()
const form = computed(() => bindRecord('sites', store.site!.id))

offerActions(recordActions('sites', () => store.site?.id, store.choose))
</script>

<template>
  <div v-if="store.site" class="screen">
    <nav class="panel padded stack" aria-label="Sites">
      <button class="button" @click="actions.run('new-record')"><Plus />New site</button>
      <div class="scrolling">
        <button
          v-for="site in rowsOf(bench.campaign.sites)"
          :key="site.id"
          class="row"
          :aria-current="site === store.site"
          @click="store.choose(site.id)"
        >
          <span class="clipped">{{ site.name }}</span>
          <span class="hint figure">{{ counted(site.wards.length, 'ward') }}</span>
        </button>
      </div>
    </nav>

    <div :key="store.site.id" class="scrolling padded stack">
      <h2 class="title">{{ store.site.name }}</h2>
      <ThingPicker
        label="Add a thing that a ward could be drawn on"
        :site="store.site"
        only-new
        @create="bench.perform($event)"
      />
      <ThingCard v-for="thing in store.site.things" :key="thing.id" :site="store.site" :thing />
    </div>

    <aside :key="`details of ${store.site.id}`" class="panel" aria-label="Details">
      <div class="scrolling">
        <PanelSection title="Site">
          <TypedField label="Site name" :bound="form.at('name')" :as="WORDS" />
          <TypedField label="Notes" :bound="form.at('notes')" :as="PROSE" is-multiline />
        </PanelSection>
        <PanelSection title="Switches for this site">
          <SwitchFields :choices="form.at('rules')" :names="['powerWidensArea']" is-override />
        </PanelSection>
        <div class="columns padded">
          <button class="button" @click="actions.run('duplicate-record')"><Copy />Duplicate</button>
          <button class="button" @click="actions.run('delete-record')"><Trash2 />Delete</button>
        </div>
      </div>
      <div class="padded stack">
        <button class="button" @click="sheets.preview(store.site.id)"><Printer />Ward sheet</button>
      </div>
    </aside>
  </div>
  <EmptyState
    v-else
    title="No sites yet"
    text="A site is a vault, a camp or a tower: the doors, chests and guards in it, and the wards on each."
  >
    <button class="button primary" @click="actions.run('new-record')"><Plus />New site</button>
  </EmptyState>
</template>
