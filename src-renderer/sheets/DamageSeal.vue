<script setup lang="ts">
import type { Brief } from '#engine/sheets/brief'

defineProps<{ damage: NonNullable<Brief['damage']> }>()
</script>

<!-- The fellow of the save's seal, and sized like it by the font that it is given. -->
<template>
  <p class="damage">
    <span>Damage</span> <strong>{{ damage.value }}</strong>
    <small v-if="damage.detail">{{ damage.detail }}</small>
    <small v-if="damage.isSample">(sample)</small>
  </p>
</template>

<style scoped>
.damage {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: min-content;
  min-width: 3em;
  max-width: 7em;
  min-height: 2.3em;
  padding: 0.12em 0.25em;
  border: 0.06em solid var(--danger);
  border-radius: 0.25em;
  background: var(--danger-wash);
  line-height: 1;
  text-align: center;
}

strong {
  max-width: 100%;
  overflow-wrap: break-word;
}

span,
small {
  font-size: 0.36em;
  line-height: 1.15;
}

span {
  font-weight: 600;
  text-transform: uppercase;
}
</style>
