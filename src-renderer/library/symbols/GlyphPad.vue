<script setup lang="ts">
import { Dices, Eraser, RotateCcw } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Effect } from '#engine/campaign/records/effect'
import { createDrags } from '../../canvas/drags'
import { distance, type Spot } from '../../canvas/geometry'
import { latticePoint, sigil } from '../../pictures/glyphs/generated'
import { effectGlyph, GLYPH_GRID, markOf } from '../../pictures/glyphs/glyph'
import { WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import IconButton from '../../ui/IconButton.vue'
import { bindEffect } from '../../forms/effect-binding'

const props = defineProps<{ effect: Effect }>()
const pad = useTemplateRef('pad')
const glyph = computed(() => bindEffect(props.effect).at('glyph'))
const mark = computed(() => ({
  value: markOf(props.effect),
  set: (path: string, gesture?: symbol) =>
    glyph.value.set(path === markOf({ ...props.effect, glyph: undefined }) ? undefined : path, gesture),
}))

const STEPS = [-2, -1, 0, 1, 2]
const dots = computed(() =>
  STEPS.flatMap((down) => STEPS.map((across) => latticePoint(across, down, props.effect.kind === 'color'))).map(
    ([x, y]) => ({ x, y }),
  ),
)

function dotNearest({ x, y }: Spot): Spot {
  const onGrid = new DOMPoint(x, y).matrixTransform(pad.value!.getScreenCTM()!.inverse())
  return dots.value.toSorted((a, b) => distance(a, onGrid) - distance(b, onGrid))[0]!
}

function strokeBetween(press: Spot, release: Spot) {
  const [from, to] = [dotNearest(press), dotNearest(release)]
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`
  return { path, onDrop: () => mark.value.set(mark.value.value + path) }
}

const strokes = createDrags((press: Spot) => (at) => strokeBetween(press, at))

function reroll() {
  const rolled = sigil(crypto.randomUUID(), props.effect.kind === 'color')
  if (rolled === mark.value.value) reroll()
  else mark.value.set(rolled)
}
</script>

<template>
  <section class="stack" aria-label="Glyph">
    <svg
      ref="pad"
      class="card pad"
      :viewBox="`-2 -2 ${GLYPH_GRID + 4} ${GLYPH_GRID + 4}`"
      role="img"
      aria-label="The glyph. The path below says the same."
      @pointerdown="strokes.start($event, $event, strokeBetween($event, $event).onDrop)"
    >
      <path class="gold" :d="effectGlyph(effect)" />
      <path :d="strokes.outcome.value?.path" />
      <circle v-for="({ x, y }, i) in dots" :key="i" :cx="x" :cy="y" r="0.4" />
    </svg>
    <div class="cluster">
      <button class="button grow" @click="reroll"><Dices />Re-roll</button>
      <IconButton label="Clear the glyph" :icon="Eraser" @click="mark.set('')" />
      <IconButton
        label="Restore the first glyph"
        :icon="RotateCcw"
        :disabled="effect.glyph === undefined"
        @click="glyph.set(undefined)"
      />
    </div>
    <TypedField
      label="Glyph as an SVG path"
      :bound="mark"
      :as="WORDS"
      hint="Drag from dot to dot to draw, or paste a path on a grid of 48."
    />
  </section>
</template>

<style scoped>
.pad {
  width: 100%;
  cursor: crosshair;
  touch-action: none;
}

path {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}

circle {
  fill: var(--muted);
}
</style>
