<script setup lang="ts">
import { Compass, X } from '@lucide/vue'
import { isSample } from '#engine/campaign/starter'
import { useEditor } from '../../state/editor'
import IconButton from '../../ui/IconButton.vue'
import { useGuide } from './guide-store'

const [editor, guide] = [useEditor(), useGuide()]
</script>

<template>
  <section v-if="guide.step && isSample(editor.campaign)" class="guide cluster" aria-label="Guide">
    <Compass class="good" />
    <p class="grow" aria-live="polite">
      <span class="note figure">{{ guide.step.number }} of {{ guide.step.of }}.</span> {{ guide.step.text }}
    </p>
    <button class="link" @click="guide.next">{{ guide.step.number < guide.step.of ? 'Next' : 'Done' }}</button>
    <IconButton label="Dismiss the guide" :icon="X" @click="guide.dismiss" />
  </section>
</template>

<style scoped>
.guide {
  padding: 0 6px 0 24px;
  border-bottom: 1px solid var(--edge);
  background: var(--ley-wash);
}
</style>
