<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { problemsOfWard } from '#engine/site/problems/problems'
import { useEditor } from '../../state/editor'
import { useActions } from '../../ui/actions'
import ProblemList from '../../forms/ProblemList.vue'
import VirtualList from '../../ui/VirtualList.vue'
import PhraseField from '../../forms/PhraseField.vue'
import PhraseCanvas from './PhraseCanvas.vue'
import { useWard } from './ward-store'
import WardRow from './WardRow.vue'

const editor = useEditor()
const store = useWard()
const problems = computed(() => problemsOfWard(editor.campaign, store.entry!))
const actions = useActions()

const reading = useTemplateRef('reading')
const isBlank = computed(() => store.setup?.text.trim() === '')

// A new ward is ready to be typed.
watch([reading, () => store.entry?.key], () => isBlank.value && reading.value?.querySelector('textarea')?.focus(), {
  flush: 'post',
})
</script>

<template>
  <div v-if="store.entry && store.verdict" class="vertical scrolling">
    <PhraseCanvas />
    <div ref="reading" class="reading stack">
      <PhraseField
        :key="store.entry.key"
        :ward="store.entry"
        placeholder="Drag tiles in, or type it: protection-by-infliction sleep"
        hides-label
      />
      <p v-if="store.verdict.english.length > 0" class="english" role="status" aria-label="In plain English">
        {{ store.verdict.english[0] }}
        <span class="note">{{ store.verdict.english.slice(1).join(' ') }}</span>
      </p>
      <p v-if="isBlank" class="note">
        Begin with an action. For a trap, choose <em>protection by infliction</em> and then an effect, such as
        <em>fire</em>.
      </p>
      <ProblemList v-else :problems />
    </div>
    <section class="others vertical">
      <header class="cluster">
        <h2 class="eyebrow grow">Wards in this campaign</h2>
        <button class="button" @click="actions.run('new-record')"><Plus />New ward</button>
      </header>
      <VirtualList
        v-slot="{ item }"
        label="Wards"
        :items="store.entries"
        :row-height="46"
        :key-of="({ key }) => key"
        :current="store.entry.key"
      >
        <WardRow :entry="item" :aria-current="item.key === store.entry.key" />
      </VirtualList>
    </section>
  </div>
</template>

<style scoped>
/* Tall enough for most readings, so that the list below does not jump as wards are opened. */
.reading {
  flex: none;
  gap: 12px;
  min-height: 200px;
  padding: 0 16px 16px;
}

.english {
  font: 19px/1.35 var(--display);
  overflow-wrap: anywhere;
  user-select: text;
}

.english span {
  font-size: 17px;
}

.others {
  flex: 1;
  min-height: 140px;
  border-top: 1px solid var(--edge);
}

header {
  padding: 8px 14px;
}
</style>
