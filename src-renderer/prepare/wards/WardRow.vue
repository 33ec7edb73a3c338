<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { judgeWard } from '#engine/ward/verdict'
import type { WardEntry } from '#engine/ward/setup'
import { useEditor } from '../../state/editor'
import GlyphStrip from '../../pictures/glyphs/GlyphStrip.vue'
import { useWard } from './ward-store'

const props = defineProps<{ entry: WardEntry }>()

const editor = useEditor()
const store = useWard()
const ward = computed(() => judgeWard(editor.campaign, props.entry))
</script>

<!-- One ward in a list. It opens in the composer. -->
<template>
  <button class="row ward" @click="store.open(entry.site?.id, entry.record.id)">
    <span class="words">
      <span class="clipped">{{ entry.record.name }}</span>
      <span class="clipped hint">{{ entry.site ? `${ward.setup.bearer.name}, ${entry.site.name}` : 'Library' }}</span>
    </span>
    <GlyphStrip :symbols="ward.verdict.phrase.symbols" :effects="ward.setup.effects" />
    <span class="cluster hint figure end">
      <template v-if="ward.verdict.isValid">Save {{ ward.verdict.saveTarget.value }}</template>
      <CircleAlert v-else class="error" role="img" aria-label="Breaks a rule" />
      <span v-if="entry.site" class="tag">{{ entry.record.state }}</span>
    </span>
  </button>
</template>

<style scoped>
.ward {
  display: grid;
  grid-template-columns: minmax(110px, 1fr) minmax(0, 200px) 128px;
  height: 44px;
}

.words {
  display: flex;
  flex-direction: column;
  min-width: 0;
  line-height: 1.3;
}

.end {
  justify-content: space-between;
}
</style>
