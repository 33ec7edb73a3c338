<script setup lang="ts">
import { computed } from 'vue'
import { together } from '#engine/campaign/edits/edit'
import type { Id } from '#engine/base/fields'
import type { Spell } from '#engine/campaign/records/spell'
import { rowsOf } from '#engine/campaign/table'
import { listed } from '#engine/base/words'
import { whenText } from '#engine/sky/clock'
import { EVENT_NAMES, eventsIn } from '#engine/sky/spans'
import { knowsSpell } from '#engine/people/pool'
import SkyFields from '../../forms/SkyFields.vue'
import { useEditor } from '../../state/editor'
import PlaceFields from '../../forms/PlaceFields.vue'
import PersonForm from '../../forms/PersonForm.vue'
import PersonPicker from '../../forms/PersonPicker.vue'
import SpellPicker from '../../forms/SpellPicker.vue'
import RuleSetField from '../../forms/rules/RuleSetField.vue'
import SwitchFields from '../../forms/rules/SwitchFields.vue'
import { commandsIn } from '../../ui/actions'
import RollerField from '../../forms/RollerField.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import { OPTIONAL_NUMBER } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import PanelSection from '../../ui/PanelSection.vue'
import RecordSwitcher from '../../ui/RecordSwitcher.vue'
import { useCast } from './cast-store'
import CasterFigures from './CasterFigures.vue'

const SWITCHES = ['leyBoost', 'leyDraw', 'eclipseScope', 'overcharge'] as const

const editor = useEditor()
const store = useCast()

const chooseCaster = (id: Id) => store.setting(['caster'], id, 'choose the caster')
// A cost typed for the last question must not stand in for this spell's.
const chooseSpell = (id: Id | undefined) =>
  together('choose the spell', store.setting(['spell'], id, ''), store.setting(['cost'], undefined, ''))
const isKnown = (spell: Spell) => !spell.ritualOnly && (!store.setup.caster || knowsSpell(store.setup.caster, spell))

const skyNow = computed(() => {
  const events = eventsIn(store.setup.sky).map((event) => EVENT_NAMES[event].toLowerCase())
  return `${whenText(editor.campaign)}: ${listed(events) || 'nothing of note'}.`
})
</script>

<template>
  <aside class="panel" aria-label="Casting">
    <RecordSwitcher
      class="switcher"
      noun="Casting"
      :name="store.form.at('name')"
      :current-id="store.casting.id"
      :others="rowsOf(editor.campaign.castings)"
      :commands="commandsIn('record')"
      @pick="store.choose"
    />
    <div :key="store.casting.id" class="scrolling">
      <PanelSection title="Who casts what">
        <PersonPicker
          label="Caster"
          :chosen="store.casting.caster"
          :assign="chooseCaster"
          :group="editor.campaign.party"
          wants-mage
        />
        <!-- Its room is kept, so that choosing a caster moves nothing. -->
        <div class="figures">
          <CasterFigures
            v-if="store.setup.caster"
            :key="store.setup.caster.id"
            :caster="store.setup.caster"
            :rules="store.setup.rules"
          />
          <p v-else class="hint">The caster’s level and P.P.E. will show here.</p>
        </div>
        <SpellPicker label="Spell" :chosen="store.casting.spell" :assign="chooseSpell" :prefers="isKnown" />
        <div class="columns">
          <TypedField
            :label="store.setup.spell ? 'Cost this time' : 'Or a bare cost'"
            :bound="store.form.at('cost')"
            :as="OPTIONAL_NUMBER"
            :placeholder="store.setup.spell?.cost"
          />
          <button v-if="store.setup.spell" class="link" @click="editor.perform(chooseSpell(undefined))">
            Clear the spell
          </button>
        </div>
      </PanelSection>
      <PanelSection title="Place and sky">
        <PlaceFields :place="store.form.at('place')" />
        <CheckField label="Take the sky from the clock" :bound="store.form.at('skyFromClock')" />
        <p v-if="store.casting.skyFromClock" class="hint">{{ skyNow }}</p>
        <SkyFields v-else :sky="store.form.at('sky')" />
      </PanelSection>
      <PanelSection title="Rules and dice" is-folded>
        <RollerField />
        <RuleSetField :choices="store.form.at('rules')" is-override />
        <SwitchFields :choices="store.form.at('rules')" :names="SWITCHES" is-override />
      </PanelSection>
      <PanelSection v-if="store.setup.caster" title="The caster's record" is-folded>
        <div :key="store.setup.caster.id" class="nested">
          <PersonForm :id="store.setup.caster.id" :rules="store.setup.rules" />
        </div>
      </PanelSection>
    </div>
  </aside>
</template>

<style scoped>
.switcher {
  padding: 8px 6px 0 4px;
}

.figures {
  display: grid;
  align-items: center;
  min-height: 48px;
}

.link {
  align-self: end;
  min-height: var(--control);
}

.nested {
  margin: 0 -12px -13px;
}
</style>
