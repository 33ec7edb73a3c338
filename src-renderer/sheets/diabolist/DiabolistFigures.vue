<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import type { DiabolistSheet } from '#engine/sheets/diabolist'
import FigureBand from '../FigureBand.vue'
import PlayerTitle from '../PlayerTitle.vue'
import TallyBoxes from '../TallyBoxes.vue'

const RUNNING_TOTALS = 12

const props = defineProps<{ sheet: DiabolistSheet }>()
const figures = computed(() => ({
  Level: figure(props.sheet.level),
  Save: figure(props.sheet.save),
  'Alarm save': figure(props.sheet.alarmSave),
  Radius: props.sheet.radius,
  'Draw a symbol': props.sheet.timeToDraw,
  'Carve a symbol': props.sheet.timeToCarve,
}))
</script>

<template>
  <div>
    <PlayerTitle :title="sheet.name" />
    <FigureBand :figures />
    <div class="tallies">
      <p>
        <strong>{{ figure(sheet.activations) }} activations a day</strong><br />
        <span class="small">{{
          sheet.activationsUsed > 0 ? `${figure(sheet.activationsUsed)} used today` : 'One for each phrase'
        }}</span>
      </p>
      <TallyBoxes :count="sheet.activations" />
      <p>
        <strong class="ppe">{{ figure(sheet.pool) }} P.P.E.</strong><br />
        <span class="small">{{ sheet.held === sheet.pool ? 'Write what is left' : `${figure(sheet.held)} now` }}</span>
      </p>
      <div class="totals"><span v-for="cell in RUNNING_TOTALS" :key="cell" /></div>
    </div>
  </div>
</template>

<style scoped>
.tallies {
  --box: 4.4mm;

  display: grid;
  grid-template-columns: 44mm minmax(0, 1fr);
  align-items: center;
  gap: 2mm;
  padding-top: 1mm;
}

strong {
  font-size: 10.5pt;
}

.ppe {
  color: var(--energy);
}

.totals {
  display: flex;
  gap: 0.55mm;
}

.totals > span {
  flex: 1;
  height: 7mm;
  border: 0.25mm solid var(--energy);
}
</style>
