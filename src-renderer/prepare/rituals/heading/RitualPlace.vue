<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { computed } from 'vue'
import { unpinRitual } from '#engine/ley/map-edits'
import { distanceText } from '#engine/base/words'
import { isAtNexus } from '#engine/ley/zone'
import { bindRecord } from '../../../state/bindings'
import { useEditor } from '../../../state/editor'
import PlaceFields from '../../../forms/PlaceFields.vue'
import { useRitual } from '../ritual-store'
import { reveal } from '../../../state/reveal'

const [editor, store] = [useEditor(), useRitual()]
const setup = computed(() => store.setup!)

function nearness(feet: number | undefined, what: string): string {
  return feet === undefined
    ? `no ${what}`
    : feet === 0
      ? `on a ${what}`
      : `${distanceText(feet, setup.value.rules)} from a ${what}`
}
</script>

<template>
  <template v-if="setup.map">
    <p class="cluster">
      <MapPin class="note" />
      <span class="grow" data-testid="measured">
        {{ setup.map.name }}: {{ isAtNexus(setup.place) ? '' : `${nearness(setup.place.lineFeet, 'line')},` }}
        {{ nearness(setup.place.nexusFeet, setup.place.superNexus ? 'super-nexus' : 'nexus') }}.
      </span>
    </p>
    <div class="cluster">
      <button class="link" @click="reveal({ list: 'maps', id: setup.map.id })">Show the map</button>
      <button class="link" @click="editor.perform(unpinRitual(setup.ritual.id, setup.place))">
        Type the distances instead
      </button>
    </div>
  </template>
  <PlaceFields v-else :place="bindRecord('rituals', setup.ritual.id).at('place')" />
</template>
