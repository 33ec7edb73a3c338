<script setup lang="ts">
import CarriedChip from '../canvas/CarriedChip.vue'
import { aim } from './placing'
</script>

<template>
  <CarriedChip v-if="aim" :at="aim.at">
    <p>
      {{ aim.drop.caption }}
      <span v-if="aim.drop.objection" class="hint error"><br />{{ aim.drop.objection }}</span>
    </p>
  </CarriedChip>
</template>
