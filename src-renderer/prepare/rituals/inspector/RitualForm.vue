<script setup lang="ts">
import { computed } from 'vue'
import type { Campaign } from '#engine/campaign/campaign'
import { setLeader, setSpell } from '#engine/ritual/edits/ritual'
import type { Id } from '#engine/base/fields'
import { describeBoost } from '#engine/ley/boost'
import { canBeRitual } from '#engine/ritual/eligibility'
import RitualSky from './RitualSky.vue'
import { bindRecord } from '../../../state/bindings'
import PersonPicker from '../../../forms/PersonPicker.vue'
import SpellFigures from '../../../forms/SpellFigures.vue'
import SpellPicker from '../../../forms/SpellPicker.vue'
import RuleSetField from '../../../forms/rules/RuleSetField.vue'
import SwitchFields from '../../../forms/rules/SwitchFields.vue'
import { PROSE } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import PanelSection from '../../../ui/PanelSection.vue'
import { useRitual } from '../ritual-store'
import RitualPlace from './RitualPlace.vue'

const SWITCHES = [
  'participants',
  'magesRefill',
  'overcharge',
  'leyDraw',
  'drawAccumulates',
  'eclipseScope',
  'leyBoost',
] as const

const props = defineProps<{ id: Id }>()
const store = useRitual()
const form = computed(() => bindRecord('rituals', props.id))

const cast = (spell: Id) => setSpell(props.id, spell)
const lead = (leader: Id, campaign: Campaign) => setLeader(props.id, campaign.characters.byId.get(leader)!)
</script>

<template>
  <div>
    <PanelSection title="Spell and leader">
      <SpellPicker label="Spell" :chosen="form.value.spell" :assign="cast" :prefers="canBeRitual" />
      <SpellFigures v-if="form.value.spell" :id="form.value.spell" :key="form.value.spell" />
      <PersonPicker
        label="Leader"
        :chosen="form.value.leader"
        :assign="lead"
        wants-mage
        @recruited="store.selectSource"
      />
    </PanelSection>
    <PanelSection title="Place and sky">
      <RitualPlace />
      <RitualSky :id />
      <p v-if="store.verdict" class="hint">{{ describeBoost(store.verdict.boost) }}</p>
    </PanelSection>
    <PanelSection title="Rules">
      <RuleSetField :choices="form.at('rules')" is-override />
    </PanelSection>
    <PanelSection title="Switches for this ritual" is-folded>
      <SwitchFields :choices="form.at('rules')" :names="SWITCHES" is-override />
    </PanelSection>
    <PanelSection title="Components and notes" is-folded>
      <TypedField label="Props and components" :bound="form.at('components')" :as="PROSE" is-multiline />
      <TypedField label="Notes" :bound="form.at('notes')" :as="PROSE" is-multiline />
    </PanelSection>
  </div>
</template>
