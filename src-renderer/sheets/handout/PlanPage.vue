<script setup lang="ts">
import { computed } from 'vue'
import type { Units } from '#engine/base/units'
import type { PlayersPlan } from '#engine/sheets/players-plans'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import { playersPlanDiagram } from '../../pictures/plan/diagram'
import { useSheetInk } from '../../pictures/sheet-ink'
import PlayerTitle from '../PlayerTitle.vue'
import PlanPicture from './PlanPicture.vue'
import PropBorder from './PropBorder.vue'

/** What both papers have under the title, in CSS pixels. */
const SIZE = { width: 650, height: 790, mayTurn: true }

const props = defineProps<{ plan: PlayersPlan; image: HTMLImageElement | undefined; units: Units }>()
const ink = useSheetInk()
const diagram = computed(() => playersPlanDiagram(props.plan.floor, SIZE, props.units))
</script>

<template>
  <PropBorder class="page">
    <PlayerTitle :title="plan.site" :aside="plan.floor.name" />
    <div v-if="image" class="plan"><PlanPicture :floor="plan.floor" :image :extent="plan.extent" /></div>
    <PaperDiagram v-else class="plan" :diagram :ink />
  </PropBorder>
</template>

<style scoped>
.page {
  height: 100cqh;
}

.plan {
  flex: 1;
  width: 100%;
  contain: strict;
}
</style>
