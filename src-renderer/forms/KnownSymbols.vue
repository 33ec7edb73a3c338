<script setup lang="ts">
import { computed } from 'vue'
import { setKnown } from '#engine/ward/effect-edits'
import type { Id } from '#engine/base/fields'
import { effectsWith, knowsEffect } from '#engine/ward/effects'
import { useEditor } from '../state/editor'
import { reveal } from '../state/reveal'
import WardGlyph from '../pictures/glyphs/WardGlyph.vue'

const props = defineProps<{ id: Id }>()
const editor = useEditor()
const effects = computed(() => effectsWith(editor.campaign.effects))
const tiles = computed(() => {
  const person = editor.campaign.characters.byId.get(props.id)!
  return Array.from(effects.value.values(), (effect) => ({ effect, isKnown: knowsEffect(person, effect) }))
})
</script>

<!-- W3: the effects that one person knows, each a switch. -->
<template>
  <p class="hint">
    Knows {{ tiles.filter(({ isKnown }) => isKnown).length }} of the {{ tiles.length }} effects. Click one to change
    that.
    <button class="link" @click="reveal({ list: 'characters', id, view: 'sheet' })">Print a diabolist’s sheet</button>
  </p>
  <div class="tiles" role="group" aria-label="Known symbols">
    <button
      v-for="{ effect, isKnown } in tiles"
      :key="effect.id"
      class="cluster"
      :aria-pressed="isKnown"
      @click="editor.perform(setKnown(id, effect, !isKnown))"
    >
      <WardGlyph :symbol="{ part: 'effect', word: effect.id }" :effects :size="20" />
      <span class="clipped">{{ effect.name }}</span>
    </button>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
}

button {
  gap: 4px;
  padding: 2px;
  border-radius: var(--radius);
  font-size: 12px;
}

button:hover {
  background: var(--hover);
}

[aria-pressed='true'] svg {
  color: var(--ward);
}

[aria-pressed='false'] {
  color: var(--muted);
  text-decoration: line-through;
}
</style>
