<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '#engine/base/group-by'
import { CATALOG, footnote, type RuleId } from '#engine/rules/catalog'
import { settingsOf } from '#engine/rules/settings'
import { ruleText } from '#engine/rules/texts'
import { lookUp } from '../../state/rule-search'
import SwitchFields from '../rules/SwitchFields.vue'
import { useRulesInForce } from './rules-in-force'

const MOST_UNFOLDED = 3

const props = defineProps<{ rule: RuleId; isFolded?: boolean }>()

const { rules, homeOf } = useRulesInForce()
const settings = computed(() => settingsOf(props.rule))
const byScope = computed(() => groupBy(settings.value, (name) => homeOf(name).scope))
</script>

<!-- A rule in plain words, its settings, and its id as a footnote. -->
<template>
  <details class="rule" :open="!isFolded">
    <summary>
      {{ CATALOG[rule].title }} <span class="hint">{{ rule }}</span>
    </summary>
    <div class="stack">
      <p><slot :text="ruleText(rule, rules)" /></p>
      <details v-for="[scope, names] in byScope" :key="scope" :open="settings.length <= MOST_UNFOLDED">
        <summary class="hint">Change it for {{ scope }}</summary>
        <div class="stack">
          <SwitchFields :names :choices="homeOf(names[0]!).choices" :is-override="homeOf(names[0]!).isOverride" />
        </div>
      </details>
      <p class="hint">{{ footnote(rule) }}. <button class="link" @click="lookUp(rule)">Show in Rules</button></p>
    </div>
  </details>
</template>

<style scoped>
summary {
  padding-block: 3px;
  cursor: pointer;
}

.rule > summary {
  font-weight: 600;
}

.rule > summary .hint {
  font-weight: 400;
}

.rule > .stack {
  gap: 6px;
  padding-bottom: 4px;
}
</style>
