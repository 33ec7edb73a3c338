<script setup lang="ts">
import { X } from '@lucide/vue'
import IconButton from '../../ui/IconButton.vue'
import { STEPS } from './steps'
import { useTour } from './tour-store'

const tour = useTour()
</script>

<template>
  <section v-if="tour.step" class="tour-bubble" :data-step="tour.step.id" aria-label="Tour">
    <p aria-live="polite">{{ tour.step.text }}</p>
    <div class="cluster">
      <span class="figure grow">{{ tour.number }} of {{ STEPS.length }}</span>
      <button class="link" @click="tour.skip">{{ tour.number < STEPS.length ? 'Skip' : 'Done' }}</button>
      <IconButton label="End the tour" :icon="X" @click="tour.dismiss" />
    </div>
  </section>
</template>

<style>
#app:has(> [data-step='drag']) [data-source='quill'],
#app:has(> [data-step='why']) .heading .verdict,
#app:has(> [data-step='site']) [data-record='sites vault'],
#app:has(> [data-step='ward']) [data-record='wards furnace'],
#app:has(> [data-step='print']) [data-action='print'],
#app:has(> [data-step='play']) [data-mode='Play'] {
  anchor-name: --tour;
}

.tour-bubble {
  position: fixed;
  top: calc(anchor(--tour center, 50%) - 22px);
  left: calc(anchor(--tour right, 230px) + 14px);
  z-index: 10;
  width: 250px;
  padding: 10px 6px 4px 12px;
  border-radius: 8px;
  background: var(--text);
  color: var(--panel);
  box-shadow: var(--shadow);
}

.tour-bubble :is(.link, .button.quiet) {
  color: inherit;
}

.tour-bubble::before {
  position: absolute;
  top: 16px;
  left: -6px;
  width: 12px;
  height: 12px;
  background: inherit;
  content: '';
  rotate: 45deg;
}

.tour-bubble:is([data-step='why'], [data-step='print'], [data-step='play']) {
  --arrow: 24px;

  top: calc(anchor(--tour bottom, 48px) + 12px);
  left: calc(anchor(--tour left, 230px) + 30px - var(--arrow));

  &::before {
    top: -6px;
    left: calc(var(--arrow) - 6px);
  }
}

.tour-bubble[data-step='print'][data-step] {
  --arrow: 200px;
}
</style>
