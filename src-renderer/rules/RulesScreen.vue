<script setup lang="ts">
import { computed } from 'vue'
import { CREDITS } from '#engine/rules/catalog'
import { FIGURES, type Figures } from '#engine/rules/figures'
import { SWITCHES, type Switches } from '#engine/rules/switches'
import { bindCampaign } from '../campaign/bindings'
import { OPTIONAL_NUMBER } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import RuleSetField from './RuleSetField.vue'
import SettingRow from './SettingRow.vue'
import SkyTable from './SkyTable.vue'
import SwitchFields from './SwitchFields.vue'

const figureNames = Object.keys(FIGURES) as (keyof Figures)[]
const FIGURE_GROUPS = {
  'Ritual figures': figureNames.filter((name) => !FIGURES[name].rule.startsWith('W')),
  'Ward figures': figureNames.filter((name) => FIGURES[name].rule.startsWith('W')),
}

const choices = computed(() => bindCampaign().at('rules'))
</script>

<template>
  <div class="rules scrolling">
    <div class="stack">
      <section class="card stack">
        <h2 class="title">This campaign's rules</h2>
        <RuleSetField :choices />
        <p class="hint">{{ CREDITS }}</p>
      </section>
      <section class="card stack">
        <h2 class="title">Switches</h2>
        <SwitchFields :choices :names="Object.keys(SWITCHES) as (keyof Switches)[]" />
      </section>
      <section class="card stack">
        <h2 class="title">Sky table</h2>
        <p class="hint">Under the classic ley draw, the sky adds only what you enter here from your own book.</p>
        <SkyTable :table="choices.at('skyTable')" />
      </section>
    </div>
    <div class="stack">
      <section v-for="(names, title) in FIGURE_GROUPS" :key="title" class="card stack">
        <h2 class="title">{{ title }}</h2>
        <SettingRow
          v-for="name in names"
          :key="name"
          :label="FIGURES[name].label"
          :rule="FIGURES[name].rule"
          :source="FIGURES[name].tag"
          :is-changed="choices.value[name] !== undefined"
        >
          <TypedField
            :label="FIGURES[name].label"
            :bound="choices.at(name)"
            :as="OPTIONAL_NUMBER"
            :placeholder="FIGURES[name].value"
            hides-label
          />
        </SettingRow>
      </section>
    </div>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 640px));
  align-items: start;
  justify-content: center;
  gap: 16px;
  padding: 16px;
}

.rules > .stack {
  gap: 16px;
}

.card {
  padding: 14px 16px 16px;
}
</style>
