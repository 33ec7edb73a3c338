<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { UNITS } from '#engine/base/units'
import { CREDITS } from '#engine/rules/catalog'
import { bindCampaign } from '../../state/bindings'
import { useEditor } from '../../state/editor'
import { choicesOf } from '../../ui/fields/choices'
import SegmentField from '../../ui/fields/SegmentField.vue'
import PanelSection from '../../ui/PanelSection.vue'
import RuleTag from '../../ui/RuleTag.vue'
import { ruleActions } from './rule-actions'
import RuleSetField from '../../forms/rules/RuleSetField.vue'
import SkyTable from './SkyTable.vue'
import SwitchFields from '../../forms/rules/SwitchFields.vue'
import { useSettingGroups } from './use-setting-groups'

const SKY_TABLE = 'Sky table'

const editor = useEditor()
const choices = computed(() => bindCampaign().at('rules'))
const units = computed(() => ({ value: editor.rules.units, set: choices.value.at('units').set }))
const { query, showsOnlyChanged, groups, skyEvents, countChanged } = useSettingGroups(() => choices.value.value)

const contents = computed(() => [
  ...groups.value,
  ...(skyEvents.value.length > 0 ? [{ title: SKY_TABLE, names: skyEvents.value }] : []),
])
const list = useTemplateRef('list')
const scrollTo = (index: number) => list.value?.children[index]?.scrollIntoView()
</script>

<template>
  <div class="screen">
    <div class="panel">
      <div class="stack padded">
        <input
          v-model="query"
          class="input"
          type="search"
          aria-label="Find a setting"
          placeholder="Find a setting or rule"
        />
        <label class="cluster"><input v-model="showsOnlyChanged" type="checkbox" />Only my house rules</label>
      </div>
      <nav class="scrolling" aria-label="Topics">
        <button v-for="({ title, names }, i) in contents" :key="title" class="row" @click="scrollTo(i)">
          <span class="clipped">{{ title }}</span>
          <span v-if="countChanged(names) > 0" class="hint warning">{{ countChanged(names) }} changed</span>
        </button>
      </nav>
    </div>

    <div class="scrolling">
      <div ref="list" class="settings stack">
        <section v-for="{ title, names } in groups" :key="title" class="card stack" :aria-label="title">
          <h2 class="title">{{ title }}</h2>
          <SwitchFields :choices :names />
        </section>
        <section v-if="skyEvents.length > 0" class="card stack" :aria-label="SKY_TABLE">
          <h2 class="title">{{ SKY_TABLE }}</h2>
          <p class="hint">
            <RuleTag rule="L4" /> <span class="tag">book</span> Under the classic ley draw, the sky adds only what you
            enter here from your own book.
          </p>
          <SkyTable :table="choices.at('skyTable')" :events="skyEvents" />
        </section>
        <p v-if="contents.length === 0" class="note">
          {{ query.trim() ? 'No setting matches. Try a rule id, such as R7.' : 'Nothing differs from the rule set.' }}
        </p>
      </div>
    </div>

    <div class="panel">
      <div class="scrolling">
        <PanelSection title="This campaign's rules"><RuleSetField :choices /></PanelSection>
        <PanelSection title="Distances"
          ><SegmentField label="Distances" :bound="units" :choices="choicesOf(UNITS)"
        /></PanelSection>
        <PanelSection title="Share">
          <p class="hint">A file of the rule set and your changes. Importing one replaces yours, and can be undone.</p>
          <button v-for="action in ruleActions()" :key="action.id" class="button" @click="action.run">
            {{ action.label }}
          </button>
        </PanelSection>
        <PanelSection title="Sources">
          <p class="hint">{{ CREDITS }}</p>
          <p class="hint">
            “Book” marks a figure from the published games, and “ruling” our own decision where the texts are silent.
          </p>
        </PanelSection>
      </div>
    </div>
  </div>
</template>

<style scoped>
nav {
  padding-inline: 6px;
}

.settings {
  gap: 12px;
  max-width: 860px;
  margin-inline: auto;
  padding: 12px;
  container: settings / inline-size;
}

.card {
  padding: 12px 16px 14px;
  scroll-margin-top: 12px;
}
</style>
