<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { scaleLinear } from 'd3-scale'
import { computed, useTemplateRef } from 'vue'
import { figure, percent } from '#engine/base/words'
import { successText } from '#engine/ritual/verdict/headlines'
import { methodText, type Odds } from '#engine/ritual/odds/odds'

const LABEL_HEIGHT = 16

const props = defineProps<{ odds: Odds; cost: number; isStale: boolean }>()
const { width, height } = useElementSize(useTemplateRef('frame'))

const plot = computed(() => {
  const { first, width: step, chances } = props.odds.endings
  const [low, high] = chances.length > 0 ? [first, first + step * chances.length] : [props.cost, props.cost]
  const [least, most] = [Math.min(low, props.cost), Math.max(high, props.cost)]
  const margin = Math.max(1, (most - least) * 0.06)
  const x = scaleLinear([least - margin, most + margin], [0, width.value])
  const y = scaleLinear([0, Math.max(0, ...chances)], [0, Math.max(0, height.value - 2 * LABEL_HEIGHT)])
  const bars = chances.flatMap((chance, i) => {
    if (chance === 0) return []
    const from = first + i * step
    const range = step > 1 ? `${figure(from)}–${figure(from + step - 1)}` : figure(from)
    return { x: x(from), height: y(chance), isEnough: from >= props.cost, title: `${range} P.P.E.: ${percent(chance)}` }
  })
  return {
    bars,
    barWidth: Math.max(1.5, x(first + step) - x(first) - 0.5),
    costX: x(props.cost),
    least,
    most: Math.max(high - 1, props.cost),
  }
})
const floor = computed(() => height.value - LABEL_HEIGHT)
</script>

<template>
  <section class="stack" aria-label="Odds" :aria-busy="isStale">
    <p class="hint">
      <strong class="chance figure">{{ successText(odds) }}</strong> success <br />{{ percent(odds.ruined) }} ruined;
      {{ methodText(odds) }}
    </p>
    <div ref="frame" class="frame">
      <svg
        v-if="height > 0"
        class="plot"
        :width
        :height
        role="img"
        aria-label="The P.P.E. that it ends with, against the cost"
      >
        <rect
          v-for="(bar, i) in plot.bars"
          :key="i"
          :class="bar.isEnough ? 'enough' : 'short'"
          :x="bar.x"
          :y="floor - bar.height"
          :width="plot.barWidth"
          :height="bar.height"
        >
          <title>{{ bar.title }}</title>
        </rect>
        <line class="axis" x1="0" :x2="width" :y1="floor" :y2="floor" />
        <line class="cost" :x1="plot.costX" :x2="plot.costX" y1="0" :y2="floor" />
        <text
          class="cost"
          :x="plot.costX"
          :dx="plot.costX > width / 2 ? -4 : 4"
          y="10"
          :text-anchor="plot.costX > width / 2 ? 'end' : 'start'"
        >
          Cost {{ figure(cost) }}
        </text>
        <text x="0" :y="floor + 13">{{ figure(plot.least) }}</text>
        <text :x="width / 2" :y="floor + 13" text-anchor="middle">final P.P.E.</text>
        <text :x="width" :y="floor + 13" text-anchor="end">{{ figure(plot.most) }}</text>
      </svg>
    </div>
  </section>
</template>

<style scoped src="./plot.css" />
<style scoped>
.stack {
  gap: 4px;
}

.chance {
  color: var(--text);
  font-size: 16px;
}
</style>
