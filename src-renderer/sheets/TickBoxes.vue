<script setup lang="ts">
import type { Brief } from '#engine/sheets/brief'

defineProps<{ brief: Brief }>()
</script>

<template>
  <div class="ticks small">
    <p v-if="brief.state === 'drawn'"><span class="box" />Empowered</p>
    <p v-if="brief.isPermanent">Permanent</p>
    <p v-else>
      <span class="box">
        <svg v-if="brief.state === 'spent'" viewBox="0 0 10 10" role="img" aria-label="Ticked">
          <path d="M2 5.5l2 2.5 4-6" />
        </svg>
      </span>
      Spent
    </p>
  </div>
</template>

<style scoped>
.ticks,
p {
  display: flex;
  align-items: center;
  gap: 1.2mm;
  white-space: nowrap;
}

.ticks {
  flex: none;
  column-gap: 3mm;
}

.box {
  display: flex;
  width: var(--box, 4mm);
  height: var(--box, 4mm);
  border: 0.3mm solid var(--text);
  border-radius: 0.5mm;
}

svg {
  width: 100%;
  fill: none;
  stroke: var(--text);
  stroke-width: 1.4;
}
</style>
