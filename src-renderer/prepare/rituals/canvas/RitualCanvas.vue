<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { tidy } from '#engine/ritual/edits/ritual'
import { useEditor } from '../../../state/editor'
import { useCamera } from '../../../canvas/camera'
import CanvasTools from '../../../canvas/CanvasTools.vue'
import { ARROWS, nudgeOf } from '../../../canvas/nudge'
import { addPaintedShape } from '../../../canvas/painted-shape'
import { drawnLayer, useStage } from '../../../canvas/stage'
import { offerActions, type Action } from '../../../ui/actions'
import ActionMenu from '../../../ui/ActionMenu.vue'
import IconButton from '../../../ui/IconButton.vue'
import { useQuestions } from '../drawer/questions'
import { aim } from '../placing'
import { useRitual } from '../ritual-store'
import { selectionActions, useClipboardForTokens } from '../selection-actions'
import { paintOverlay, paintRings } from '../../../pictures/circle/paint-overlay'
import { paintCircle } from '../../../pictures/circle/paint-circle'
import { LETTERS_FROM_SCALE } from '../../../pictures/circle/paint-tokens'
import { useAimMarks } from './use-aim'
import { useGestures } from './use-gestures'
import { useCirclePicture } from './use-picture'

const store = useRitual()
const questions = useQuestions()
const host = useTemplateRef('host')
const [pictureLayer, ringLayer, overlayLayer] = [drawnLayer(), drawnLayer(), drawnLayer()]
const { picture, bounds, jump } = useCirclePicture()
const camera = useCamera(host, useStage(host, [pictureLayer, ringLayer, overlayLayer]), () => bounds.value)
const { lit, marks } = useAimMarks(picture, camera.spotAt)
const { selected, box, tokenUnder, onPress, nudge } = useGestures(picture, camera, jump)
const isOverToken = ref(false)
const isTooFarForNames = computed(() => camera.view.value.scale < LETTERS_FROM_SCALE)

addPaintedShape(pictureLayer, 'circle', () => picture.value, paintCircle)
addPaintedShape(
  ringLayer,
  'rings',
  () => ({ picture: picture.value, selected: selected.value, lit: lit.value }),
  paintRings,
)
addPaintedShape(
  overlayLayer,
  'overlay',
  () => ({ picture: picture.value, box: box.value, ...marks.value }),
  paintOverlay,
)

// The moment that start-up is measured to.
watch(
  () => store.verdict !== undefined,
  (isAnswered) => isAnswered && requestAnimationFrame(() => setTimeout(() => performance.mark('usable'))),
)

// What is found by name, or picked in the outline, comes into view.
watch(
  () => store.picks,
  () => selected.value[0] && camera.reveal(selected.value),
)

function onKey(event: KeyboardEvent) {
  const by = nudgeOf(event)
  if (by) nudge(by)
  else if (event.key === 'Escape') store.select()
}

function tidyUp() {
  useEditor().perform(tidy(store.ritual!.id))
  camera.fit()
}

useClipboardForTokens()
offerActions([
  ...selectionActions(),
  { menu: 'View', group: 'canvas', id: 'tidy', label: 'Tidy the layout', accelerator: 'T', run: tidyUp },
  ...Object.entries(ARROWS).map(([way, by]): Action => ({
    menu: 'Edit',
    group: 'nudge',
    id: `nudge-${way}`,
    label: `Nudge ${way.toLowerCase()}`,
    accelerator: `Alt+${way}`,
    isEnabled: () => store.selected.size > 0,
    run: () => nudge(by),
  })),
])
</script>

<template>
  <div class="canvas-frame">
    <ActionMenu :groups="['links', 'tokens', 'canvas']">
      <div>
        <div
          ref="host"
          class="canvas-host"
          :class="{ grabbable: isOverToken }"
          role="img"
          tabindex="-1"
          aria-label="The ritual as a diagram. The outline lists the same."
          data-testid="ritual-canvas"
          @pointerdown="onPress"
          @pointermove="isOverToken = !aim && Boolean(tokenUnder($event))"
          @keydown="onKey"
        />
      </div>
    </ActionMenu>
    <CanvasTools :camera fit-label="Fit the ritual">
      <IconButton label="Tidy the layout" :icon="Sparkles" @click="tidyUp" />
    </CanvasTools>
    <p v-if="questions.stakes?.size" class="canvas-legend hint">The redder, the more is lost without it.</p>
    <p v-else-if="isTooFarForNames" class="canvas-legend hint">Zoom in for names.</p>
    <p v-else-if="store.stands.length < 4" class="canvas-legend hint">Drag onto the circle, a mage or the altar.</p>
  </div>
</template>

<style scoped>
.grabbable {
  cursor: grab;
}
</style>
