<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { parseDice } from '#engine/dice/notation'
import { adultPool } from '#engine/people/pool'
import { useEditor } from '../../state/editor'
import { recruit } from '../../forms/recruits'
import { NUMBER_OR_DICE } from '../../ui/fields/notations'
import { useCast } from './cast-store'

const editor = useEditor()
const store = useCast()
const nameInput = useTemplateRef('nameInput')
const [name, ppe] = [ref(''), ref('')]
const usualPool = computed(() => adultPool(store.setup.rules))

function add() {
  const pool = NUMBER_OR_DICE.read(ppe.value.trim() || usualPool.value)
  // Refused here, in the words of the dice and not of the file's field.
  if (typeof pool === 'string') parseDice(pool)
  editor.perform(recruit(editor.campaign, 'person', name.value, { ppe: pool, group: store.setup.caster?.group }))
  name.value = ppe.value = ''
  nameInput.value?.focus()
}
</script>

<template>
  <form class="cluster" aria-label="Add a lender" @submit.prevent="add">
    <input
      ref="nameInput"
      v-model="name"
      class="input grow"
      aria-label="Lender's name"
      placeholder="Someone else, or: villager x12"
    />
    <input v-model="ppe" class="input pool" aria-label="Lender's P.P.E." :placeholder="`P.P.E.: ${usualPool}`" />
    <button class="button" :disabled="!name.trim()"><Plus />Add</button>
  </form>
</template>

<style scoped>
.pool {
  flex: 0 0 104px;
  min-width: 0;
}
</style>
