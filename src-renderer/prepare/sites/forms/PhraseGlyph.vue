<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { effectsWith } from '#engine/ward/effects'
import { readPhrase } from '#engine/ward/phrase/grammar'
import WardGlyph from '../../../pictures/glyphs/WardGlyph.vue'
import { useEditor } from '../../../state/editor'

const props = defineProps<{ phrase: string; size: number }>()

const editor = useEditor()
const effects = computed(() => effectsWith(editor.campaign.effects))
const symbol = computed(() => {
  const { symbols } = readPhrase(props.phrase, effects.value, editor.rules)
  return symbols.find(({ part }) => part === 'effect') ?? symbols[0]
})
</script>

<!-- The glyph that the ward will have on the plan. -->
<template>
  <WardGlyph v-if="symbol" class="gold" :symbol :effects :size />
  <Plus v-else class="gold" :style="{ height: `${size}px` }" />
</template>
