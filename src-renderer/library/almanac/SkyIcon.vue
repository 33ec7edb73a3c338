<script setup lang="ts">
import { CircleDot, Eclipse, Flag, Moon, MoonStar, Scale, Sparkles, Sun, SunMedium, Sunrise, Sunset } from '@lucide/vue'
import { computed, type Component } from 'vue'
import type { Sky, SkyEvent } from '#engine/rules/sky-events'

const ICONS: Record<SkyEvent, Component> = {
  noon: SunMedium,
  midnight: MoonStar,
  dawn: Sunrise,
  sunset: Sunset,
  equinox: Scale,
  solstice: Sun,
  lunar: Moon,
  'partial-solar': Eclipse,
  'total-solar': CircleDot,
}

const props = defineProps<{ sky: Sky; isOwn?: boolean }>()

const event = computed(() => props.sky.eclipse ?? props.sky.time ?? props.sky.season)
const icon = computed(() => (event.value ? (props.isOwn ? Sparkles : ICONS[event.value]) : Flag))
/** The hours come every day. The rest are the rare skies that bring much P.P.E. */
const tone = computed(() => (props.sky.eclipse || props.sky.season || props.isOwn ? 'energy' : 'note'))
</script>

<template>
  <component :is="icon" :class="tone" aria-hidden="true" />
</template>
