<script setup lang="ts">
import { Dices, Image, Package, Printer, ShieldCheck, X } from '@lucide/vue'
import { computed } from 'vue'
import { bindRecord } from '../../../state/bindings'
import { chooseImage } from '../../../state/files'
import MeasureField from '../../../forms/rules/MeasureField.vue'
import SwitchFields from '../../../forms/rules/SwitchFields.vue'
import { useActions } from '../../../ui/actions'
import { DECIMAL, OPTIONAL_NUMBER, PROSE } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import IconButton from '../../../ui/IconButton.vue'
import PanelSection from '../../../ui/PanelSection.vue'
import BillOfWork from '../../../forms/BillOfWork.vue'
import { useSite } from '../site-store'
import PointFields from './PointFields.vue'

const store = useSite()
const actions = useActions()
const form = computed(() => bindRecord('sites', store.site!.id))
const hasNoWards = computed(() => store.site!.wards.length === 0)
</script>

<template>
  <div>
    <PanelSection title="Wards">
      <div class="commands">
        <button
          class="button"
          :disabled="hasNoWards"
          title="Write every guard's and sleeper's true name on each ward that could catch him"
          @click="actions.run('spare-party')"
        >
          <ShieldCheck />Spare the party
        </button>
        <button class="button" :disabled="hasNoWards" @click="actions.run('save-kit')"><Package />Save as a kit</button>
        <button class="button" @click="actions.run('ward-sheet')"><Printer />Ward sheet</button>
        <button class="button" @click="actions.run('play-site')"><Dices />Run at the table</button>
      </div>
      <div class="columns">
        <TypedField label="Hours they must last" :bound="form.at('nightHours')" :as="DECIMAL" />
        <TypedField
          label="Rounds to draw in"
          :bound="form.at('fightRounds')"
          :as="OPTIONAL_NUMBER"
          placeholder="No fight"
        />
      </div>
    </PanelSection>
    <PanelSection title="Floor plan">
      <div class="cluster">
        <button class="button grow" @click="chooseImage(form.at('image'))">
          <Image />{{ form.value.image ? 'Choose another image' : 'Use your own image' }}
        </button>
        <IconButton
          v-if="form.value.image"
          label="Remove the image"
          :icon="X"
          @click="form.at('image').set(undefined)"
        />
      </div>
      <template v-if="form.value.image">
        <MeasureField label="Width of the image" :bound="form.at('imageFeet')" />
        <PointFields label="Top left" :bound="form.at('imageAt')" />
      </template>
    </PanelSection>
    <PanelSection title="Notes">
      <TypedField label="Notes" :bound="form.at('notes')" :as="PROSE" is-multiline hides-label />
    </PanelSection>
    <PanelSection title="Bill of work" is-folded><BillOfWork :site="form.value" /></PanelSection>
    <PanelSection title="Switches for this site" is-folded>
      <SwitchFields :choices="form.at('rules')" :names="['powerWidensArea']" is-override />
    </PanelSection>
  </div>
</template>

<style scoped>
.commands {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(128px, 1fr));
  gap: 8px;
}

.commands > .button {
  padding-inline: 4px;
}
</style>
