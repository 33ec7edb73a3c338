<script setup lang="ts">
import type { Spot } from './geometry'

defineProps<{ at: Spot }>()
</script>

<!-- What follows the pointer during a drag, and says what a drop would do. -->
<template>
  <Teleport to="body">
    <div class="chip floating cluster" role="status" :style="{ translate: `${at.x + 18}px ${at.y + 18}px` }">
      <slot />
    </div>
  </Teleport>
</template>

<style scoped>
.chip {
  position: fixed;
  top: 0;
  left: 0;
  max-width: 300px;
  padding: 5px 10px;
  box-shadow: none;
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
