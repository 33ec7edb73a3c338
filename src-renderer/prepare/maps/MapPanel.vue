<script setup lang="ts">
import { Image, MapPin, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { addLine, markNexus, pinRitual, removeLine } from '#engine/ley/map-edits'
import type { Point } from '#engine/base/fields'
import type { LeyMap } from '#engine/campaign/records/ley-map'
import { FEET_PER_MILE } from '#engine/base/units'
import { distanceText } from '#engine/base/words'
import { zonesUnder, type Nexus } from '#engine/ley/map'
import { bindRecord } from '../../state/bindings'
import { created } from '../../state/chosen'
import { chooseImage } from '../../state/files'
import { useEditor } from '../../state/editor'
import MeasureField from '../../forms/rules/MeasureField.vue'
import { bindState } from '../../ui/fields/binding'
import CheckField from '../../ui/fields/CheckField.vue'
import SegmentField from '../../ui/fields/SegmentField.vue'
import IconButton from '../../ui/IconButton.vue'
import PanelSection from '../../ui/PanelSection.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useRitual } from '../rituals/ritual-store'
import { useLeyMap } from './map-store'
import PointFields from './PointFields.vue'

const TOOLS = [
  { value: 'draw', label: 'Draw lines' },
  { value: 'move', label: 'Move' },
] as const
const MIDDLE: Point = [500, 300]

const props = defineProps<{ map: LeyMap }>()

const [editor, store, maps] = [useEditor(), useRitual(), useLeyMap()]
const form = computed(() => bindRecord('maps', props.map.id))
const rules = computed(() => store.setup!.rules)

const width = computed(() => ({
  value: +(props.map.widthMiles * FEET_PER_MILE).toFixed(5),
  set: (feet: number, gesture?: symbol) => form.value.at('widthMiles').set(feet / FEET_PER_MILE, gesture),
}))
const pinAt = (at: Point, gesture?: symbol) => editor.perform(pinRitual(store.ritual!.id, props.map.id, at), gesture)

const nameOf = ({ lines }: Nexus) =>
  `Lines ${lines.map((id) => props.map.lines.findIndex((line) => line.id === id) + 1).join(' and ')}`
const superOf = (nexus: Nexus) => ({
  value: nexus.isSuper,
  set: (isSuper: boolean) => editor.perform(markNexus(props.map.id, nexus, isSuper)),
})
const nexuses = computed(() => maps.nexuses.filter(({ lines }) => !maps.line || lines.includes(maps.line.id)))
</script>

<template>
  <div class="scrolling">
    <div class="tools stack">
      <SegmentField label="Tool" :bound="bindState(maps, 'tool')" :choices="[...TOOLS]" />
      <div class="sheet">
        <MeasureField label="Width of the map" :bound="width" measures="long-distance" />
        <button class="button" @click="chooseImage(form.at('image'))"><Image />Image…</button>
        <IconButton v-if="map.image" label="Remove the image" :icon="Trash2" @click="form.at('image').set(undefined)" />
      </div>
    </div>
    <PanelSection :title="`Nexuses${maps.line ? ' on this line' : ''}`">
      <p class="hint">
        {{ nexuses.length > 0 ? 'Tick one for a super-nexus.' : 'They appear where two lines cross.' }}
      </p>
      <VirtualList
        v-slot="{ item: nexus }"
        class="nexuses"
        label="Nexuses"
        :items="nexuses"
        :row-height="32"
        :key-of="nameOf"
      >
        <CheckField class="grow" :label="nameOf(nexus)" :bound="superOf(nexus)" />
        <IconButton
          :label="`Hold the ritual where ${nameOf(nexus).toLowerCase()} cross`"
          :icon="MapPin"
          @click="pinAt(nexus.at)"
        />
      </VirtualList>
    </PanelSection>
    <PanelSection title="Zones">
      <ul class="hint">
        <li v-for="{ around, feet, boost } in zonesUnder(rules)" :key="around + feet" class="cluster">
          <span class="swatch" :class="[around, { near: feet > 0 }]" />
          <span class="grow">{{
            feet > 0 ? `Within ${distanceText(feet, rules)} of a ${around}` : `On a ${around}`
          }}</span>
          <span class="figure">×{{ boost }}</span>
        </li>
      </ul>
    </PanelSection>
    <PanelSection title="Lines">
      <template v-for="(line, i) in map.lines" :key="line.id">
        <div class="cluster">
          <button
            class="row"
            :aria-current="line === maps.line"
            @click="maps.selectLine(line === maps.line ? undefined : line.id)"
          >
            Line {{ i + 1 }}
          </button>
          <IconButton
            :label="`Delete line ${i + 1}`"
            :icon="Trash2"
            data-removes
            @click="editor.perform(removeLine(map.id, line.id))"
          />
        </div>
        <template v-if="line === maps.line">
          <PointFields label="Start" :map :bound="form.at('lines').at(i).at('from')" />
          <PointFields label="End" :map :bound="form.at('lines').at(i).at('to')" />
        </template>
      </template>
      <button class="button" @click="maps.selectLine(created(addLine(map, [100, MIDDLE[1]], [900, MIDDLE[1]])))">
        <Plus />Add a line
      </button>
    </PanelSection>
    <PanelSection title="The ritual's pin">
      <PointFields v-if="maps.pin" label="Pin" :map :bound="{ value: maps.pin, set: pinAt }" />
      <button v-else class="button" @click="pinAt(MIDDLE)"><MapPin />Pin it to this map</button>
    </PanelSection>
  </div>
</template>

<style scoped>
.tools {
  padding: 0 8px 10px;
  border-bottom: 1px solid var(--edge);
}

.nexuses {
  flex: none;
  max-height: 256px;
  margin-inline: -6px;
}

.sheet {
  display: flex;
  align-items: end;
  gap: 4px;
}

.swatch {
  width: 18px;
  height: 10px;
  border-radius: 2px;
  background: var(--energy);
  opacity: 0.6;
}

.swatch.nexus {
  background: var(--ward);
  opacity: 0.9;
}

.swatch.near {
  opacity: 0.22;
}
</style>
