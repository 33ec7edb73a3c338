<script setup lang="ts">
import type { LeyMap } from '#engine/campaign/records/ley-map'
import { placeOn } from '#engine/ley/map'
import { pinRitual, unpinRitual } from '#engine/ley/map-edits'
import { whereOn } from '#engine/ley/map-names'
import type { Pin } from '../../pictures/map/picture'
import { bindEdit } from '../../state/bindings'
import { useEditor } from '../../state/editor'
import { reveal } from '../../state/reveal'
import HoldButton from './HoldButton.vue'
import { useLeyMap } from './map-store'
import PointFields from './PointFields.vue'

defineProps<{ map: LeyMap; pin: Pin }>()

const [editor, maps] = [useEditor(), useLeyMap()]
</script>

<template>
  <template v-if="pin.isPlaced">
    <PointFields label="Pin" :map :bound="bindEdit(pin.at, (at) => pinRitual(pin.ritual, map.id, at))" />
    <div class="cluster">
      <button class="button" @click="reveal({ list: 'rituals', id: pin.ritual })">Open the ritual</button>
      <button class="button" @click="editor.perform(unpinRitual(pin.ritual, placeOn(map, pin.at, maps.rules)))">
        Take it off the map
      </button>
    </div>
    <p class="hint">It is held {{ whereOn(map, pin.at, maps.rules) }}.</p>
  </template>
  <template v-else>
    <p>It is not on this map yet. Drag its pin onto a line or a nexus, and watch the verdict.</p>
    <HoldButton :at="pin.at" />
  </template>
</template>
