<script setup lang="ts">
import { Maximize, Sparkles, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { tidy } from '#engine/campaign/edits/ritual'
import { useOpenCampaign } from '../../campaign/open-campaign'
import { useCamera } from '../../canvas/camera'
import CarriedChip from '../../canvas/CarriedChip.vue'
import { addPaintedShape } from '../../canvas/painted-shape'
import { drawnLayer, useStage } from '../../canvas/stage'
import { offerActions } from '../../shell/actions'
import IconButton from '../../ui/IconButton.vue'
import { place, sourceCarrier } from '../placing'
import { useRitual } from '../ritual-store'
import { paintOverlay } from './paint-overlay'
import { paintScene } from './paint-scene'
import { tokenAt } from './scene'
import { useAim } from './use-aim'
import { useScene } from './use-scene'

const ZOOM_STEP = 1.3

const store = useRitual()
const host = useTemplateRef('host')
const [sceneLayer, overlayLayer] = [drawnLayer(), drawnLayer()]
const { scene, bounds, jump } = useScene()
const camera = useCamera(host, useStage(host, [sceneLayer, overlayLayer]), () => bounds.value)
const { aim, marks } = useAim(scene, camera.sceneSpotAt)

const selected = computed(() => scene.value.tokens.find(({ stand }) => stand === store.selectedStand))
addPaintedShape(sceneLayer, 'scene', () => scene.value, paintScene)
addPaintedShape(
  overlayLayer,
  'overlay',
  () => ({ scene: scene.value, selected: selected.value, ...marks.value }),
  paintOverlay,
)

const isOverToken = ref(false)

function tokenUnder(event: PointerEvent) {
  const spot = camera.sceneSpotAt(event)
  return spot && tokenAt(scene.value, spot)
}

function onPress(event: PointerEvent) {
  const stand = event.button === 0 ? tokenUnder(event)?.stand : undefined
  if (!stand) return camera.pan(event, () => store.select())
  store.select(stand)
  sourceCarrier.pickUp(event, { source: stand.source, stand })
}

sourceCarrier.onDrop = ({ load }) => {
  const target = aim.value?.target
  if (!target) return
  if (target.kind === 'floor') {
    // The token must stay under the pointer that put it there.
    camera.hold()
    jump()
  }
  place(load, target)
}

function tidyUp() {
  useOpenCampaign().perform(tidy(store.ritual!.id))
  camera.fit()
}

const canvas = { menu: 'View', group: 'canvas' } as const
offerActions([
  { ...canvas, id: 'fit', label: 'Fit the ritual', accelerator: 'F', run: camera.fit },
  { ...canvas, id: 'tidy', label: 'Tidy the layout', accelerator: 'T', run: tidyUp },
])
</script>

<template>
  <div class="frame">
    <div
      ref="host"
      class="host"
      :class="{ grabbable: isOverToken }"
      role="img"
      aria-label="The ritual as a diagram. The outline lists the same."
      data-testid="ritual-canvas"
      @pointerdown="onPress"
      @pointermove="isOverToken = !aim && Boolean(tokenUnder($event))"
    />
    <div class="tools card cluster">
      <IconButton label="Zoom out" :icon="ZoomOut" @click="camera.zoom(1 / ZOOM_STEP)" />
      <IconButton label="Zoom in" :icon="ZoomIn" @click="camera.zoom(ZOOM_STEP)" />
      <IconButton label="Fit the ritual" :icon="Maximize" @click="camera.fit" />
      <IconButton label="Tidy the layout" :icon="Sparkles" @click="tidyUp" />
    </div>
    <p class="legend hint">Drag onto the circle, a mage or the altar.</p>
    <CarriedChip v-if="aim" :at="aim.at">
      <p>
        {{ aim.drop.caption }}
        <span v-if="aim.drop.objection" class="hint error"><br />{{ aim.drop.objection }}</span>
      </p>
    </CarriedChip>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  min-height: 0;
  overflow: hidden;
}

.host {
  position: absolute;
  inset: 0;
  touch-action: none;
}

.grabbable {
  cursor: grab;
}

.tools {
  position: absolute;
  right: 10px;
  bottom: 10px;
  gap: 0;
  padding: 2px;
}

.legend {
  position: absolute;
  bottom: 10px;
  left: 12px;
  pointer-events: none;
}
</style>
