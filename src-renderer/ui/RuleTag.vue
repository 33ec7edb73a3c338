<script setup lang="ts">
import { CATALOG, citation, type RuleId } from '#engine/rules/catalog'

defineProps<{ rule: RuleId; showsSource?: boolean }>()
</script>

<template>
  <span class="tag" :title="citation(rule)"
    >{{ rule }}{{ showsSource ? ` ${CATALOG[rule].tags.join(', ')}` : '' }}</span
  >
</template>
