<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import type { Source } from '#engine/campaign/campaign'
import { choosePortrait, removePortrait } from '../state/portraits'
import PortraitImage from './PortraitImage.vue'

defineProps<{ source: Source }>()
</script>

<template>
  <div class="portrait">
    <button
      class="face note"
      aria-label="Choose a portrait…"
      title="Choose a portrait…"
      @click="choosePortrait(source)"
    >
      <PortraitImage :hash="source.record.image"><ImagePlus /></PortraitImage>
    </button>
    <button
      v-if="source.record.image"
      class="remove"
      aria-label="Remove the portrait"
      title="Remove the portrait"
      @click="removePortrait(source)"
    >
      <X />
    </button>
  </div>
</template>

<style scoped>
.portrait {
  --portrait-size: 44px;
  position: relative;
  flex: none;
}

button {
  display: grid;
  place-content: center;
  border: 1px solid var(--edge-strong);
  border-radius: 50%;
  background: var(--raised);
}

button:hover {
  border-color: var(--text);
}

.face {
  width: 46px;
  height: 46px;
}

.remove {
  position: absolute;
  top: -4px;
  right: -6px;
  width: 18px;
  height: 18px;
}

.remove svg {
  width: 12px;
}
</style>
