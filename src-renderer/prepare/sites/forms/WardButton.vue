<script setup lang="ts">
import { computed } from 'vue'
import type { SiteWard } from '#engine/site/wards'
import GlyphStrip from '../../../pictures/glyphs/GlyphStrip.vue'
import { useSite } from '../site-store'
import { stateText } from '../words'

const MOST_GLYPHS = 5

const props = defineProps<{ ward: SiteWard }>()

const store = useSite()
const reading = computed(() => store.survey!.readings[props.ward.index]!)
</script>

<template>
  <button class="row ward" @click="store.select('wards', ward.id)">
    <span class="grow words">
      <span class="clipped">{{ ward.name }}</span>
      <span class="clipped hint" :class="{ error: ward.duty === 'faulty' }">{{
        stateText(ward, store.survey!.wards)
      }}</span>
    </span>
    <GlyphStrip :symbols="reading.appraisal.phrase.symbols.slice(0, MOST_GLYPHS)" :effects="reading.setup.effects" />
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
