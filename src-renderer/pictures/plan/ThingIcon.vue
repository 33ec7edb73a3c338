<script setup lang="ts">
import { ICON_GRID, ICONS, type Sort } from './icons'

const { size = 18 } = defineProps<{ sort: Sort; size?: number }>()
</script>

<template>
  <svg
    :width="size"
    :height="size"
    :viewBox="`0 0 ${ICON_GRID} ${ICON_GRID}`"
    :class="{ error: sort === 'intruder' }"
    aria-hidden="true"
  >
    <path
      :d="ICONS[sort]"
      fill="none"
      stroke="currentColor"
      stroke-width="1.7"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
</template>
