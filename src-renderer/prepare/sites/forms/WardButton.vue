<script setup lang="ts">
import type { SiteWard } from '#engine/site/wards'
import GlyphStrip from '../../../pictures/glyphs/GlyphStrip.vue'
import { useSite } from '../site-store'
import { stateText } from '../words'

const MOST_GLYPHS = 5

defineProps<{ ward: SiteWard }>()

const store = useSite()
</script>

<template>
  <button class="row ward" @click="store.select('wards', ward.id)">
    <span class="grow words">
      <span class="clipped">{{ ward.name }}</span>
      <span class="clipped hint" :class="{ error: ward.status === 'faulty' }">{{ stateText(ward) }}</span>
    </span>
    <GlyphStrip :symbols="ward.verdict.phrase.symbols.slice(0, MOST_GLYPHS)" :effects="ward.setup.effects" />
  </button>
</template>

<style scoped>
.ward {
  height: 40px;
}

.words {
  display: grid;
  line-height: 1.25;
}
</style>
