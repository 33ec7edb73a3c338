<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import PhraseField from '../../forms/PhraseField.vue'
import ProblemList from '../../forms/ProblemList.vue'
import PhraseCanvas from './PhraseCanvas.vue'
import SymbolPalette from './SymbolPalette.vue'
import { useWard } from './ward-store'

const store = useWard()
const text = useTemplateRef('text')

// A new ward is ready to be typed.
watch(
  () => text.value && store.entry?.key,
  () => store.isBlank && text.value?.querySelector('textarea')?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <div v-if="store.entry && store.verdict" class="vertical composer">
    <PhraseCanvas />
    <div ref="text" class="words">
      <PhraseField
        :key="store.entry.key"
        :ward="store.entry"
        placeholder="Click the tiles below, or type it: protection-by-infliction sleep"
        hides-label
      />
    </div>
    <div class="words reading stack" role="group" aria-label="Reading" tabindex="0">
      <p v-if="store.isBlank" class="english note">
        Begin with an action. For a trap, choose <em>protection by infliction</em> and then an effect, such as
        <em>fire</em>.
      </p>
      <ProblemList v-else-if="store.problems.length > 0" :problems="store.problems" />
      <p v-if="store.verdict.english.length > 0" class="english" role="status" aria-label="In plain English">
        {{ store.verdict.english[0] }}
        <span class="note">{{ store.verdict.english.slice(1).join(' ') }}</span>
      </p>
    </div>
    <SymbolPalette v-show="!store.pane" />
  </div>
</template>

<style scoped>
.composer {
  margin-top: calc(var(--heading-height) - 14px);
  overflow-y: auto;
}

.words {
  flex: none;
  width: min(980px, 100% - 48px);
  margin-inline: auto;
}

.words :deep(textarea) {
  font-size: 14px;
  text-align: center;
}

/* It takes up the slack, so that the palette stays put however long the reading is. */
.reading {
  flex: 1 0 0;
  align-items: center;
  min-height: 72px;
  padding-block: clamp(8px, 3vh - 12px, 24px) 8px;
  overflow-y: auto;
}

.english {
  font: clamp(16px, 2.2vh, 24px) / 1.3 var(--display);
  overflow-wrap: anywhere;
  text-align: center;
  user-select: text;
}
</style>
