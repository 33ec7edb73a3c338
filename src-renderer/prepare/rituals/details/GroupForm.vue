<script setup lang="ts">
import { computed } from 'vue'
import { commandsIn, keysText } from '../../../ui/actions'
import DestinationField from './DestinationField.vue'
import { useRitual } from '../ritual-store'

const store = useRitual()
const followers = computed(() => [...store.selected].filter(({ role }) => role !== 'leader'))
</script>

<template>
  <div class="stack padded">
    <DestinationField :tokens="followers" />
    <div>
      <button
        v-for="action in [...commandsIn('links'), ...commandsIn('tokens')]"
        :key="action.id"
        class="row"
        @click="action.run()"
      >
        <span class="clipped">{{ action.label }}</span>
        <span class="hint" aria-hidden="true">{{ keysText(action) }}</span>
      </button>
    </div>
  </div>
</template>
