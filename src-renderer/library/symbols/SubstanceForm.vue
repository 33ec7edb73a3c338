<script setup lang="ts">
import { computed } from 'vue'
import { spelledOut } from '#engine/base/words'
import { symbolGroups } from '#engine/ward/symbol-groups'
import { bindCampaign } from '../../state/bindings'
import WardGlyph from '../../pictures/glyphs/WardGlyph.vue'
import { OPTIONAL_WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import { useSymbols } from './symbol-store'

const { Actions, Numbers, Modifiers } = symbolGroups([], [7])
const ROWS = [...Actions, ...Numbers, ...Modifiers].map(
  (symbol) => [symbol.part === 'number' ? symbol.part : symbol.word, symbol] as const,
)

const symbols = useSymbols()
const form = computed(() => bindCampaign())
</script>

<template>
  <h2 class="title">Actions, numbers and modifiers</h2>
  <p class="note">
    Record what each is drawn in, for the bill of work, and its power words, for a diabolist’s sheet. Modifiers need
    special components, and those of permanence are very rare. True names are always in silver.
  </p>
  <div class="fields">
    <div v-for="[key, symbol] in ROWS" :key class="symbol">
      <WardGlyph class="gold" :symbol :effects="symbols.effects" :size="44" />
      <TypedField
        :label="spelledOut(key)"
        :bound="form.at('substances').at(key)"
        :as="OPTIONAL_WORDS"
        placeholder="Drawn in"
      />
      <TypedField
        :label="`${spelledOut(key)}: power words`"
        :bound="form.at('powerWords').at(key)"
        :as="OPTIONAL_WORDS"
        placeholder="Power words"
        hides-label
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

.symbol {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 4px 8px;
}

.gold {
  grid-row: span 2;
}
</style>
