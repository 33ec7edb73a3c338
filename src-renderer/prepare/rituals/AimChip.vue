<script setup lang="ts">
import CarriedChip from '../../canvas/CarriedChip.vue'
import DropCaption from '../../ui/DropCaption.vue'
import { aim } from './placing'
</script>

<template>
  <CarriedChip v-if="aim" :at="aim.at">
    <DropCaption :caption="aim.drop.caption" :objection="aim.drop.objection" />
  </CarriedChip>
</template>
