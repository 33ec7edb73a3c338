<script setup lang="ts">
import { ChevronLeft, ChevronRight, Dices } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { NUMBER } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import IconButton from '../../../ui/IconButton.vue'
import LogLines from './LogLines.vue'
import { useReplay } from './replay-store'

const MOST_FRAMES = 50

const replay = useReplay()
const log = useTemplateRef('log')
const frames = computed(() => replay.frames ?? [])
watch(frames, () => log.value?.lastElementChild?.scrollIntoView(), { flush: 'post' })

function again() {
  replay.seed.set(replay.seed.value + 1)
  replay.start()
}
</script>

<template>
  <div class="controls stack">
    <div class="cluster">
      <IconButton label="Step back" :icon="ChevronLeft" :disabled="frames.length === 1" @click="replay.move(-1)" />
      <span class="grow hint figure count">{{ frames.length - 1 }} of {{ replay.count - 1 }}</span>
      <button class="button primary" :disabled="frames.length === replay.count" @click="replay.move(1)">
        Next step<ChevronRight />
      </button>
    </div>
    <div class="cluster bottom-aligned">
      <TypedField class="grow" label="Seed" :bound="replay.seed" :as="NUMBER" />
      <button class="button" @click="again"><Dices />Another run</button>
    </div>
  </div>
  <div ref="log" class="scrolling" role="log" aria-label="What happens">
    <section v-for="(frame, i) in frames.slice(-MOST_FRAMES)" :key="i" :class="{ latest: frame === replay.current }">
      <h2>{{ frame.title }}</h2>
      <LogLines :lines="frame.log" />
      <p v-if="frame.log.length === 0" class="hint">Nothing goes off.</p>
    </section>
  </div>
</template>

<style scoped>
.controls {
  gap: 4px;
  padding: 8px 12px 10px;
  border-bottom: 1px solid var(--edge);
}

.count {
  text-align: center;
}

section {
  padding: 8px 12px;
  border-bottom: 1px solid var(--edge);
}

.latest {
  background: var(--raised);
}

h2 {
  font-size: 13px;
  overflow-wrap: anywhere;
}
</style>
