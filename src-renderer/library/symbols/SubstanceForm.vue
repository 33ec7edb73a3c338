<script setup lang="ts">
import { computed } from 'vue'
import { spelledOut } from '#engine/base/words'
import { ACTIONS, MODIFIERS, type WardSymbol } from '#engine/rules/ward-symbols'
import type { FixedSymbol } from '#engine/campaign/records/substances'
import { bindCampaign } from '../../state/bindings'
import WardGlyph from '../../pictures/glyphs/WardGlyph.vue'
import { OPTIONAL_WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import { useSymbols } from './symbol-store'

const ROWS: [FixedSymbol, WardSymbol][] = [
  ...ACTIONS.map((word): [FixedSymbol, WardSymbol] => [word, { part: 'action', word }]),
  ['number', { part: 'number', word: '7' }],
  ...MODIFIERS.map((word): [FixedSymbol, WardSymbol] => [word, { part: 'modifier', word }]),
]

const symbols = useSymbols()
const form = computed(() => bindCampaign().at('substances'))
</script>

<template>
  <h2 class="title">Actions, numbers and modifiers</h2>
  <p class="note">
    Record what each is drawn in, and the bill of work will list it. Modifiers need special components, and those of
    permanence are very rare. True names are always in silver.
  </p>
  <div class="fields">
    <div v-for="[key, symbol] in ROWS" :key class="cluster">
      <WardGlyph :class="symbol.part === 'action' ? 'warning' : 'good'" :symbol :effects="symbols.effects" :size="44" />
      <TypedField
        class="grow"
        :label="spelledOut(key)"
        :bound="form.at(key)"
        :as="OPTIONAL_WORDS"
        placeholder="From your book"
      />
    </div>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: 18px 24px;
  margin-top: 10px;
}
</style>
