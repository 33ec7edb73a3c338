<script setup lang="ts">
import { CATALOG, citation, type RuleId } from '#engine/rules/catalog'

defineProps<{ rule: RuleId; showsSource?: boolean }>()
</script>

<!-- A footnote's mark. It is no button, so it has no border. -->
<template>
  <span class="hint figure mark" :title="citation(rule)"
    >{{ rule }}{{ showsSource ? ` ${CATALOG[rule].tags.join(', ')}` : '' }}</span
  >
</template>

<style scoped>
.mark {
  flex: none;
  font-weight: 400;
}
</style>
