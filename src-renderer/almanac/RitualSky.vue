<script setup lang="ts">
import type { Id } from '#engine/campaign/records/fields'
import { bindRecord } from '../campaign/bindings'
import SkyFields from './SkyFields.vue'

defineProps<{ id: Id }>()
</script>

<template>
  <SkyFields :sky="bindRecord('rituals', id).at('sky')" />
</template>
