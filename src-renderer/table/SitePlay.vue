<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import type { SiteScene } from '#engine/campaign/records/scene'
import type { Site, Step } from '#engine/campaign/records/site'
import { clearScene } from '#engine/play/scenes'
import { touch } from '#engine/play/site'
import { touchText } from '#engine/site/log'
import { scriptsOf } from '#engine/site/scripts'
import { surveySite } from '#engine/site/survey'
import { useOpenCampaign } from '../campaign/open-campaign'
import ChipList from '../ui/ChipList.vue'
import PickerField from '../ui/fields/PickerField.vue'
import { usePlay } from './play-store'
import PlayFeed from './PlayFeed.vue'
import SiteTally from './SiteTally.vue'

const props = defineProps<{ scene: SiteScene; site: Site }>()
const bench = useOpenCampaign()
const play = usePlay()
const survey = computed(() => surveySite(bench.campaign, props.site))
const things = computed(() => survey.value.things)

const firstStep = scriptsOf(props.site).flatMap(({ steps }) => steps)[0]
const byIds = ref<Id[]>(firstStep?.by ?? [])
const touchedId = ref(firstStep?.touches)
const touched = computed(() => things.value.find(({ id }) => id === touchedId.value))
const by = computed(() => things.value.filter(({ id }) => byIds.value.includes(id) && id !== touchedId.value))

const options = (isToucher: boolean) => () =>
  things.value
    .filter(({ kind }) => !isToucher || kind !== 'place')
    .toSorted((a, b) => (isToucher ? Number(b.kind === 'creature') - Number(a.kind === 'creature') : 0))
    .map(({ id, name, role }) => ({ id, name, detail: role }))

const toggle = (id: Id) =>
  (byIds.value = byIds.value.includes(id) ? byIds.value.filter((other) => other !== id) : [...byIds.value, id])

const label = computed(() => {
  if (!touched.value || by.value.length === 0) return undefined
  return touchText(
    things.value,
    by.value.map(({ index }) => index),
    touched.value.index,
  )
})

function go() {
  const contact: Omit<Step, 'times'> = {
    by: by.value.map(({ id }) => id),
    touches: touched.value!.id,
    stopIfHit: false,
  }
  play.make(touch(props.scene, survey.value, contact))
}
</script>

<template>
  <header class="cluster">
    <h2 class="title grow clipped">{{ scene.name }}</h2>
    <button class="button" @click="play.make(clearScene(scene))">Clear the scene</button>
  </header>

  <div class="contact">
    <PickerField
      label="Who touches"
      placeholder="Add someone"
      :options="options(true)"
      @pick="byIds = [...byIds, $event]"
    />
    <PickerField
      label="What is touched"
      placeholder="Choose a thing"
      :options="options(false)"
      :chosen="touched"
      @pick="touchedId = $event"
    />
    <button class="button primary big" :disabled="!label" :title="label" @click="go"><Hand />Touch</button>
  </div>
  <ChipList
    v-if="by.length > 0"
    label="Touchers"
    :names="by.map(({ name }) => name)"
    @remove="toggle(by[$event]!.id)"
  />
  <p v-else class="hint">
    Choose who touches what, here or by clicking on the plan. Add intruders on the Sites screen.
  </p>
  <PlayFeed />

  <div class="ground">
    <SiteTally :scene :survey />
  </div>
</template>

<style scoped>
.contact {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 160px;
  align-items: end;
  gap: 8px;
}

.ground {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 250px;
  gap: 10px;
  min-height: 240px;
}

.plan {
  overflow: hidden;
}
</style>
