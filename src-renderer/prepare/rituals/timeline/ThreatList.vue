<script setup lang="ts">
import { GripVertical, X } from '@lucide/vue'
import { computed } from 'vue'
import { headsOf } from '#engine/campaign/campaign'
import { addThreats, interruptionOf, removalOf } from '#engine/ritual/edits/threats'
import type { Threat } from '#engine/campaign/records/ritual'
import { threatEffectText } from '#engine/ritual/timeline/threat-words'
import type { Timeline } from '#engine/ritual/timeline/timeline'
import { ruins } from '#engine/ritual/rounds'
import { bindRecord } from '../../../state/bindings'
import { useEditor } from '../../../state/editor'
import { DECIMAL, NUMBER, OPTIONAL_NUMBER, PERCENT } from '../../../ui/fields/notations'
import PickerField from '../../../ui/fields/PickerField.vue'
import TypedField from '../../../ui/fields/TypedField.vue'
import type { Bound } from '../../../ui/fields/binding'
import IconButton from '../../../ui/IconButton.vue'
import { interruptionDrags } from '../placing'
import { useRitual } from '../ritual-store'

const props = defineProps<{
  /** The length in view, then the longer ones. */
  timelines: Timeline[]
}>()

const store = useRitual()
const threats = computed(() => bindRecord('rituals', store.ritual!.id).at('threats'))
const halfway = computed(() => Math.floor(props.timelines[0]!.rounds / 2))

const chips = computed(() => {
  const { meleeRoundSeconds, ruinSeconds } = store.setup!.rules
  return [
    { label: 'Interruption', seconds: Math.min(meleeRoundSeconds, ruinSeconds) },
    { label: 'Ruin', seconds: ruinSeconds + meleeRoundSeconds },
  ]
})

const add = (threat: Threat) => useEditor().perform(addThreats(store.ritual!.id, [threat]))
const everyone = () => [...store.setup!.sources.values()].map(({ record }) => record)
const victimOf = ({ remove }: Threat) => store.setup!.sources.get(remove!)
const isOnCrowd = (threat: Threat) => threat.count !== undefined || (victimOf(threat) && headsOf(victimOf(threat)!) > 1)
const secondsOf = (i: number) => threats.value.at(i).at('interrupt') as Bound<number>
</script>

<template>
  <section class="stack" aria-label="Threats">
    <div class="cluster">
      <button
        v-for="{ label, seconds } in chips"
        :key="label"
        class="button grip"
        title="Drag it onto the timeline, or click"
        @pointerdown="interruptionDrags.start($event, seconds)"
        @click="add(interruptionOf(seconds, halfway))"
      >
        <GripVertical class="note" />{{ label }}
      </button>
      <PickerField
        class="grow"
        label="Remove someone"
        placeholder="Remove someone"
        :options="everyone"
        hides-label
        @pick="add(removalOf($event, halfway))"
      />
    </div>
    <p v-if="threats.value.length === 0" class="hint">
      Drag an interruption onto the timeline, or drag a token there to have the heroes remove him at that round.
    </p>
    <ol v-else>
      <li class="hint" aria-hidden="true"><span /><span /><span>After round</span><span>Chance, %</span></li>
      <li v-for="(threat, i) in threats.value" :key="i" :aria-label="`Threat ${i + 1}`">
        <span class="number figure">{{ i + 1 }}</span>
        <div v-if="threat.remove === undefined" class="cluster">
          <span class="verb">{{ ruins(threat.interrupt!, store.setup!.rules) ? 'Ruin' : 'Interrupt' }}</span>
          <TypedField class="amount" label="Seconds" :bound="secondsOf(i)" :as="DECIMAL" hides-label />s
        </div>
        <div v-else class="cluster">
          <span class="verb">Remove</span>
          <TypedField
            v-if="isOnCrowd(threat)"
            class="amount"
            label="Heads"
            :bound="threats.at(i).at('count')"
            :as="OPTIONAL_NUMBER"
            placeholder="All"
            hides-label
          />
          <span class="clipped" :title="victimOf(threat)?.record.name">{{
            victimOf(threat)?.record.name ?? 'someone absent'
          }}</span>
        </div>
        <TypedField label="After round" :bound="threats.at(i).at('round')" :as="NUMBER" hides-label />
        <TypedField label="Chance" :bound="threats.at(i).at('chance')" :as="PERCENT" hides-label />
        <IconButton
          label="Delete the threat"
          :icon="X"
          data-removes
          @click="threats.set(threats.value.toSpliced(i, 1))"
        />
        <p class="hint effect">{{ threatEffectText(i, threat, timelines) }}</p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.stack {
  gap: 4px;
}

.grip {
  gap: 2px;
  padding-left: 3px;
  cursor: grab;
  touch-action: none;
}

li {
  display: grid;
  grid-template-columns: 20px minmax(0, 1fr) 70px 66px auto;
  align-items: center;
  gap: 0 6px;
  margin-bottom: 3px;
}

li.hint {
  margin: 0 28px 0 0;
  white-space: nowrap;
}

.number {
  border: 1px solid var(--danger);
  border-radius: 10px;
  background: var(--danger-wash);
  font-size: 12px;
  line-height: 18px;
  text-align: center;
}

.verb {
  flex: none;
  width: 54px;
}

.amount {
  flex: none;
  width: 52px;
}

.effect {
  grid-column: 2 / -1;
}
</style>
