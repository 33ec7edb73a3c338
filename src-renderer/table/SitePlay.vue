<script setup lang="ts">
import { Hand, StepForward } from '@lucide/vue'
import { computed } from 'vue'
import type { SiteScene } from '#engine/campaign/records/scene'
import type { Site } from '#engine/campaign/records/site'
import { clearScene } from '#engine/play/scenes'
import { followScript, nextScripted, scriptIn, touch, touchInWords } from '#engine/play/site'
import { scriptsOf } from '#engine/site/scripts'
import { UNTOUCHED } from '#engine/site/state'
import { surveySite } from '#engine/site/survey'
import { useOpenCampaign } from '../campaign/open-campaign'
import SitePlanView from '../sites/plan/SitePlanView.vue'
import ChipList from '../ui/ChipList.vue'
import PickerField from '../ui/fields/PickerField.vue'
import SelectField from '../ui/fields/SelectField.vue'
import { useContact } from './contact'
import { usePlay } from './play-store'
import PlayFeed from './PlayFeed.vue'
import SiteTally from './SiteTally.vue'

const props = defineProps<{ scene: SiteScene; site: Site }>()
const bench = useOpenCampaign()
const play = usePlay()
const survey = computed(() => surveySite(bench.campaign, props.site))
const { by, touched, contact, toucherOptions, thingOptions, newcomers, join, leave, aim, pointAt } = useContact(
  survey,
  props.scene.last,
)

const scripts = computed(() => scriptsOf(props.site).map(({ id, name }) => ({ value: id, label: name })))
const script = computed(() => ({
  value: scriptIn(props.scene, props.site).id,
  set: (id: string) => bench.perform(followScript(props.scene, id)),
}))
const scripted = computed(() => nextScripted(props.scene, props.site))
</script>

<template>
  <header class="cluster">
    <h2 class="title grow clipped">{{ scene.name }}</h2>
    <SelectField
      v-if="scripts.length > 1"
      class="script"
      label="Script"
      hides-label
      :bound="script"
      :choices="scripts"
    />
    <button class="button" @click="play.make(clearScene(scene))">Clear the scene</button>
  </header>

  <button v-if="scripted" class="button big" @click="play.make(touch(scene, survey, scripted, true))">
    <StepForward /><span class="clipped">Next in the script: {{ touchInWords(survey, scripted) }}</span>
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
    <button class="button primary big" :disabled="!contact" @click="play.make(touch(scene, survey, contact!))">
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
    <SitePlanView class="card plan" :site :state="{ ...UNTOUCHED, hits: scene.hits }" @pick="pointAt" />
    <SiteTally :scene :survey />
  </div>
  <PlayFeed />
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
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 230px;
  gap: 10px;
  min-height: 200px;
}

.plan {
  overflow: hidden;
}
</style>
