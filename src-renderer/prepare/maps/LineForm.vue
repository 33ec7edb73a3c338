<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { apart } from '#engine/base/geometry'
import { counted, distanceText } from '#engine/base/words'
import type { LeyLine, LeyMap } from '#engine/campaign/records/ley-map'
import { feetPerUnit } from '#engine/ley/map'
import GameText from '../../forms/explain/GameText.vue'
import { bindRecord } from '../../state/bindings'
import { useActions } from '../../ui/actions'
import { OPTIONAL_WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import { useLeyMap } from './map-store'
import PointFields from './PointFields.vue'

const props = defineProps<{ map: LeyMap; line: LeyLine }>()

const maps = useLeyMap()
const form = computed(() => bindRecord('maps', props.map.id).at('lines').at(props.map.lines.indexOf(props.line)))
const account = computed(() => {
  const { id, from, to } = props.line
  const length = distanceText(Math.round(apart(from, to) * feetPerUnit(props.map)), maps.rules)
  const crossings = maps.nexuses.filter(({ lines }) => lines.includes(id)).length
  return `A ley line ${length} long, with ${counted(crossings, 'nexus', 'nexuses')}.`
})
</script>

<template>
  <p><GameText :text="account" /></p>
  <TypedField label="Name of the line" :bound="form.at('name')" :as="OPTIONAL_WORDS" placeholder="Give it a name" />
  <slot />
  <button class="button" data-removes @click="useActions().run('delete-line')"><Trash2 />Delete the line</button>
  <details>
    <summary class="eyebrow">Where it runs</summary>
    <div class="stack">
      <PointFields label="Start" :map :bound="form.at('from')" />
      <PointFields label="End" :map :bound="form.at('to')" />
    </div>
  </details>
</template>
