<script setup lang="ts">
import { ref } from 'vue'
import { IMAGES_PATH, ORIGIN } from '#contract'

defineProps<{ hash: string | undefined }>()

/** A hand-written file may name an image that it lacks. */
const missing = ref<string>()
</script>

<!-- The slot stands in where there is no portrait. -->
<template>
  <img
    v-if="hash && hash !== missing"
    :src="ORIGIN + IMAGES_PATH + hash"
    alt=""
    draggable="false"
    @error="missing = hash"
  />
  <slot v-else />
</template>

<style scoped>
img {
  flex: none;
  width: var(--portrait-size);
  height: var(--portrait-size);
  border-radius: 50%;
  object-fit: cover;
}
</style>
