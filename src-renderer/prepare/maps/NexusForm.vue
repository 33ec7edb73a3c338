<script setup lang="ts">
import type { LeyMap } from '#engine/campaign/records/ley-map'
import type { Nexus } from '#engine/ley/map'
import { markNexus, nameNexus } from '#engine/ley/map-edits'
import { crossingText, kindOfNexus } from '#engine/ley/map-names'
import GameText from '../../forms/explain/GameText.vue'
import { bindEdit } from '../../state/bindings'
import CheckField from '../../ui/fields/CheckField.vue'
import { OPTIONAL_WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'

defineProps<{ map: LeyMap; nexus: Nexus }>()
</script>

<template>
  <TypedField
    label="Name of the nexus"
    :bound="bindEdit(nexus.name, (name) => nameNexus(map.id, nexus, name))"
    :as="OPTIONAL_WORDS"
    placeholder="Give it a name"
  />
  <CheckField label="Super-nexus" :bound="bindEdit(nexus.isSuper, (isSuper) => markNexus(map.id, nexus, isSuper))" />
  <slot />
  <p class="hint"><GameText :text="`A ${kindOfNexus(nexus)}`" />, where {{ crossingText(map, nexus) }} meet.</p>
</template>
