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
    <div class="commands">
      <button
        v-for="action in [...commandsIn('links'), ...commandsIn('tokens')]"
        :key="action.id"
        class="row"
        :title="keysText(action)"
        @click="action.run()"
      >
        {{ action.label }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.commands {
  display: grid;
  grid-template-columns: auto auto;
  margin-inline: -8px;
}
</style>
