<script setup lang="ts">
import { Hand, StepForward } from '@lucide/vue'
import { computed, ref, toRef, watch } from 'vue'
import type { SiteScene } from '#engine/campaign/records/scene'
import { clearScene } from '#engine/play/scenes'
import { followScript, nextScripted, scriptIn, touch, touchInWords } from '#engine/play/site'
import { floorOf } from '#engine/site/floors'
import { scriptsOf } from '#engine/site/scripts'
import { UNTOUCHED } from '#engine/site/play/state'
import type { SiteSetup } from '#engine/site/setup'
import { useEditor } from '../../state/editor'
import SitePlanView from '../../pictures/plan/SitePlanView.vue'
import ChipList from '../../ui/ChipList.vue'
import { choicesAmong } from '../../ui/fields/choices'
import PickerField from '../../ui/fields/PickerField.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import { useContact } from './contact'
import { usePlay } from '../../state/play-store'
import FloorTabs from '../../forms/FloorTabs.vue'
import PlayFeed from '../../forms/PlayFeed.vue'

const props = defineProps<{ scene: SiteScene; setup: SiteSetup }>()
const editor = useEditor()
const play = usePlay()
const site = computed(() => props.setup.site)
const { by, touched, contact, toucherOptions, thingOptions, newcomers, join, leave, aim, pointAt } = useContact(
  toRef(props, 'setup'),
  props.scene.last,
)

const floorId = ref<string>()
const floor = computed(() => floorOf(site.value, { floor: floorId.value }).id)
watch(
  () => props.setup.things.find(({ id }) => id === (touched.value?.id ?? props.scene.last?.touches))?.floor,
  (id) => id && (floorId.value = id),
  { immediate: true },
)

const scripts = computed(() => choicesAmong(scriptsOf(site.value)))
const script = computed(() => ({
  value: scriptIn(props.scene, site.value).id,
  set: (id: string) => editor.perform(followScript(props.scene, id)),
}))
const scripted = computed(() => nextScripted(props.scene, site.value))
</script>

<template>
  <div class="cluster">
    <h2 class="title grow clipped">{{ scene.name }}</h2>
    <SelectField
      v-if="scripts.length > 1"
      class="script"
      label="Script"
      hides-label
      :bound="script"
      :choices="scripts"
    />
    <button class="button" data-removes @click="play.make(clearScene(scene))">Clear the scene</button>
  </div>

  <button v-if="scripted" class="button big" @click="play.make(touch(scene, setup, scripted, true))">
    <StepForward /><span class="clipped">Next in the script: {{ touchInWords(setup, scripted) }}</span>
  </button>
  <div class="contact">
    <PickerField
      label="Who touches"
      placeholder="Choose, or type a name"
      :options="toucherOptions"
      :offers="newcomers"
      @pick="join"
    />
    <PickerField
      label="What is touched"
      placeholder="Choose a thing"
      :options="thingOptions"
      :chosen="touched"
      @pick="aim"
    />
    <button class="button primary big" :disabled="!contact" @click="play.make(touch(scene, setup, contact!))">
      <Hand />Touch
    </button>
  </div>
  <div class="cluster touchers">
    <ChipList label="Touchers" :names="by.map(({ name }) => name)" @remove="leave(by[$event]!.id)" />
    <p v-if="by.length === 0" class="hint">
      Or click on the plan: a creature to touch with, anything else to be touched.
    </p>
  </div>

  <div class="ground">
    <SitePlanView class="card plan" :site :floor :state="{ ...UNTOUCHED, hits: scene.hits }" @pick="pointAt" />
    <FloorTabs
      v-if="site.floors.length > 1"
      class="card tabs"
      :floors="site.floors"
      :current="floor"
      @pick="floorId = $event"
    />
    <!-- Over the plan, which must not move under the pointer. What happens is in the log beside it. -->
    <PlayFeed v-if="play.pause" class="asked" />
  </div>
</template>

<style scoped>
.script {
  width: 180px;
}

.contact {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 160px;
  align-items: end;
  gap: 8px;
}

.touchers {
  flex: none;
  min-height: 20px;
}

.ground {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 200px;
}

.tabs {
  position: absolute;
  top: 8px;
  left: 8px;
  max-width: calc(100% - 64px);
  padding: 3px;
}

.asked {
  position: absolute;
  inset: auto 8px 8px;
}

.plan {
  flex: 1;
  overflow: hidden;
}

@container board (width < 560px) {
  .script {
    width: 130px;
  }

  .contact {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  }

  .ground {
    min-height: 320px;
  }
}
</style>
