<script setup lang="ts">
import { computed } from 'vue'
import type { RuleChoices } from '#engine/rules/choices'
import { usualRules, type SettingName } from '#engine/rules/settings'
import type { Binding } from '../../ui/fields/binding'
import { inheritedBy } from './inherited'
import SettingField from './SettingField.vue'

const props = defineProps<{ choices: Binding<RuleChoices>; names: readonly SettingName[]; isOverride?: boolean }>()

const usual = computed(() => usualRules(props.choices.value, inheritedBy(props.isOverride)))
</script>

<template>
  <SettingField v-for="name in names" :key="name" :name :choices :usual />
</template>
