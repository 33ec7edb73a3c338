<script setup lang="ts">
import { Image, Pentagon } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed } from 'vue'
import MeasureField from '../../../forms/rules/MeasureField.vue'
import { bindRecord } from '../../../state/bindings'
import { chooseImage } from '../../../state/files'
import PointFields from '../forms/PointFields.vue'
import { useSite } from '../site-store'

defineProps<{ hint?: string }>()

const store = useSite()
const form = computed(() => bindRecord('sites', store.site!.id).at('floors').at(0))
</script>

<!-- One row along the foot of the plan: the tools that draw it, and then what to do with the pointer. -->
<template>
  <div class="cluster plan-tools" role="group" aria-label="Drawing tools">
    <button class="button" :aria-pressed="store.isOutlining" @click="store.isOutlining = !store.isOutlining">
      <Pentagon />Outline a room
    </button>
    <PopoverRoot>
      <PopoverTrigger class="button"><Image />Floor plan</PopoverTrigger>
      <PopoverPortal>
        <PopoverContent class="floating" side="top" align="start" :side-offset="6" aria-label="Floor plan">
          <div class="stack image">
            <template v-if="form.value.image">
              <MeasureField label="Width of the image" :bound="form.at('imageFeet')" />
              <PointFields label="Top left" :bound="form.at('imageAt')" />
            </template>
            <p v-else class="hint">Put a map of your own under the grid. You can also drop one on the window.</p>
            <div class="cluster">
              <button class="button grow" @click="chooseImage(form.at('image'))">
                {{ form.value.image ? 'Choose another image' : 'Use your own image' }}
              </button>
              <button v-if="form.value.image" class="button" @click="form.at('image').set(undefined)">Remove it</button>
            </div>
          </div>
        </PopoverContent>
      </PopoverPortal>
    </PopoverRoot>
    <p v-if="hint" class="hint clipped">{{ hint }}</p>
  </div>
</template>

<style scoped>
.plan-tools {
  position: absolute;
  bottom: 10px;
  left: 16px;
  max-width: calc(100% - 200px);
  gap: 6px;
}

.plan-tools > .hint {
  padding: 2px 6px;
  border-radius: 4px;
  background: var(--ground);
  pointer-events: none;
}

.button[aria-pressed='true'] {
  border-color: var(--text);
  background: var(--selected);
}

.image {
  width: 290px;
  padding: 8px;
}
</style>
