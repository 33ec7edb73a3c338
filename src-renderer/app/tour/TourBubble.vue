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
#app:has(> [data-step='play']) [data-mode='Library'] {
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

.tour-bubble[data-step='why'] {
  top: calc(anchor(--tour bottom, 48px) + 12px);
  left: calc(anchor(--tour left, 230px) + 6px);

  &::before {
    top: -6px;
    left: 18px;
  }
}

/* These lie within the top bar, where they cover nothing. */
.tour-bubble:is([data-step='print'], [data-step='play']) {
  top: 2px;
  display: flex;
  align-items: center;
  gap: 10px;
  width: 380px;
  height: 42px;
  padding-block: 0;
  line-height: 1.25;

  & > .cluster {
    flex: none;
  }
}

.tour-bubble[data-step='print'] {
  right: calc(anchor(--tour left, 230px) + 14px);
  left: auto;

  &::before {
    right: -6px;
    left: auto;
  }
}
</style>
