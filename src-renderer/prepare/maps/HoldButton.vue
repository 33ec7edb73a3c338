<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import type { Point } from '#engine/base/fields'
import { pinRitual } from '#engine/ley/map-edits'
import { useEditor } from '../../state/editor'
import { useRitual } from '../rituals/ritual-store'
import { useLeyMap } from './map-store'

defineProps<{ at: Point }>()

const [editor, rituals, maps] = [useEditor(), useRitual(), useLeyMap()]
</script>

<template>
  <button v-if="rituals.ritual" class="button" @click="editor.perform(pinRitual(rituals.ritual.id, maps.map!.id, at))">
    <MapPin /><span class="clipped">Hold {{ rituals.ritual.name }} here</span>
  </button>
</template>
