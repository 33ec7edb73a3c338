<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useEditor } from '../../state/editor'
import { useActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'
import { bindState } from '../../ui/fields/binding'
import { choicesOf } from '../../ui/fields/choices'
import SegmentField from '../../ui/fields/SegmentField.vue'
import PalettePanel from './PalettePanel.vue'
import SitePlan from './plan/SitePlan.vue'
import { PANELS, useSite } from './site-store'
import SiteInspector from './SiteInspector.vue'
import SiteOutline from './SiteOutline.vue'
import ScriptPanel from './walk/ScriptPanel.vue'

const editor = useEditor()
const store = useSite()
</script>

<template>
  <div v-if="store.site" class="screen">
    <section class="panel" aria-label="Contents of the site">
      <div class="top stack">
        <SegmentField label="Panel" :bound="bindState(store, 'panel')" :choices="choicesOf(PANELS)" />
      </div>
      <PalettePanel v-if="store.panel === 'place'" />
      <SiteOutline v-else-if="store.panel === 'outline'" />
      <ScriptPanel v-else />
    </section>
    <SitePlan :key="`${editor.id} ${store.site.id}`" />
    <SiteInspector />
  </div>
  <EmptyState
    v-else
    title="No sites yet"
    text="A site is a vault, a camp or a tower: the doors, chests and guards in it, and the wards on each."
  >
    <button class="button primary" @click="useActions().run('new-record')"><Plus />New site</button>
  </EmptyState>
</template>
