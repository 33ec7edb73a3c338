<script setup lang="ts">
import { ArrowDown, ArrowUp, GripVertical, X } from '@lucide/vue'
import { capitalised } from '#engine/base/words'
import type { Chapter } from '#engine/campaign/records/booklet'
import { UNTITLED_NOTES, type ListedChapter } from '#engine/sheets/booklet'
import type { Binding } from '../../ui/fields/binding'
import { OPTIONAL_WORDS, PROSE } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import IconButton from '../../ui/IconButton.vue'

defineProps<{ chapter: ListedChapter; form: Binding<Chapter>; index: number; count: number }>()
/** `control` selects what is to have the focus once the chapter has moved. */
defineEmits<{ move: [to: number, control?: string]; remove: []; lift: [] }>()
</script>

<template>
  <li class="chapter">
    <div class="head" draggable="true" @dragstart="$emit('lift')">
      <span
        class="grip"
        role="button"
        tabindex="0"
        :aria-label="`Move ${chapter.title} with the arrow keys`"
        title="Drag, or use the arrow keys"
        @keydown.up.prevent="$emit('move', index - 1)"
        @keydown.down.prevent="$emit('move', index + 1)"
        @keydown.delete.prevent="$event.repeat || $emit('remove')"
      >
        <GripVertical />
      </span>
      <span class="hint grow">{{ index + 1 }}. {{ capitalised(chapter.kind) }}</span>
      <IconButton
        class="earlier"
        :label="`Move ${chapter.title} earlier`"
        :icon="ArrowUp"
        :aria-disabled="index === 0"
        @click="$emit('move', index - 1, '.earlier')"
      />
      <IconButton
        class="later"
        :label="`Move ${chapter.title} later`"
        :icon="ArrowDown"
        :aria-disabled="index === count - 1"
        @click="$emit('move', index + 1, '.later')"
      />
      <IconButton :label="`Take ${chapter.title} out`" :icon="X" data-removes @click="$emit('remove')" />
      <strong v-if="chapter.kind !== 'notes'">{{ chapter.title }}</strong>
    </div>
    <TypedField
      v-if="chapter.kind === 'notes'"
      :label="`Title of chapter ${index + 1}`"
      :bound="form.at('title')"
      :as="OPTIONAL_WORDS"
      :placeholder="UNTITLED_NOTES"
      hides-label
    />
    <TypedField
      :label="`Notes on ${chapter.title}`"
      :bound="form.at('notes')"
      :as="PROSE"
      placeholder="Your notes"
      hides-label
      is-multiline
    />
  </li>
</template>

<style scoped>
.chapter {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 2px 0 10px;
  border-top: 1px solid var(--edge);
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  cursor: grab;
}

.grip {
  display: flex;
  padding: 4px 4px 4px 0;
  color: var(--muted);
}

strong {
  width: 100%;
  font-weight: 600;
  overflow-wrap: anywhere;
}

/* Unlike a disabled button, it keeps the focus when its chapter reaches the end. */
[aria-disabled='true'] {
  opacity: 0.45;
}
</style>
