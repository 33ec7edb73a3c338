<script setup lang="ts">
import { CATALOG, footnote, type RuleId } from '#engine/rules/catalog'
import { ruleText } from '#engine/rules/texts'
import GameText from '../../forms/explain/GameText.vue'
import { useEditor } from '../../state/editor'

defineProps<{ rule: RuleId }>()

const editor = useEditor()
</script>

<!-- One rule on the Rules page. Its settings go in the slot. -->
<template>
  <article class="stack">
    <div class="cluster head">
      <h3 class="grow">{{ CATALOG[rule].title }}</h3>
      <span class="hint">{{ footnote(rule) }}</span>
    </div>
    <p class="text"><GameText :text="ruleText(rule, editor.rules)" /></p>
    <slot />
  </article>
</template>

<style scoped>
article {
  gap: 6px;
  padding-block: 10px 4px;
  border-top: 1px solid var(--edge);
}

.head {
  align-items: baseline;
}

h3,
.text {
  font-size: 14px;
}
</style>
