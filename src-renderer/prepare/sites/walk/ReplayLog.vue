<script setup lang="ts">
import { ChevronLeft, Dices, Square } from '@lucide/vue'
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
  <div class="controls cluster">
    <IconButton label="Step back" :icon="ChevronLeft" :disabled="frames.length === 1" @click="replay.move(-1)" />
    <button class="button primary" :disabled="frames.length === replay.count" data-plays @click="replay.move(1)">
      Next step
    </button>
    <span class="grow hint figure">{{ frames.length - 1 }} of {{ replay.count - 1 }}</span>
    <span class="hint" aria-hidden="true">Seed</span>
    <TypedField class="seed" label="Seed" :bound="replay.seed" :as="NUMBER" hides-label />
    <IconButton label="Another run" :icon="Dices" @click="again" />
    <IconButton label="End the run" :icon="Square" @click="replay.stop" />
  </div>
  <div ref="log" class="scrolling" role="log" tabindex="0" aria-label="What happens">
    <section v-for="(frame, i) in frames.slice(-MOST_FRAMES)" :key="i" :class="{ latest: frame === replay.current }">
      <h3>{{ frame.title }}</h3>
      <LogLines :lines="frame.log" />
      <p v-if="frame.log.length === 0" class="hint">Nothing goes off.</p>
    </section>
  </div>
</template>

<style scoped>
.controls {
  gap: 4px;
  padding: 8px 6px;
  border-block: 1px solid var(--edge);
}

.seed {
  width: 48px;
}

section {
  padding: 8px 12px;
  border-bottom: 1px solid var(--edge);
}

.latest {
  background: var(--raised);
}

h3 {
  font-size: 13px;
  overflow-wrap: anywhere;
}
</style>
