<script setup lang="ts">
import { computed } from 'vue'
import { clamped } from '#engine/base/arithmetic'
import { chanceText, marginIn } from '#engine/site/odds/odds'
import type { SiteOdds } from '#engine/site/odds/outcomes'

const props = defineProps<{
  name: string
  chance: number
  odds: Pick<SiteOdds, 'simulated'>
  detail?: string
  remark?: string
}>()
defineEmits<{ pick: [] }>()

const share = (chance: number) => `${100 * clamped(chance, 0, 1)}%`
const errorBar = computed(() => {
  const margin = marginIn(props.odds, props.chance)
  return { left: share(props.chance - margin), right: share(1 - props.chance - margin) }
})
</script>

<template>
  <li :class="{ note: chance === 0 }">
    <div class="cluster">
      <button class="cluster grow" @click="$emit('pick')">
        <span class="clipped">{{ name }}</span>
        <span v-if="detail" class="clipped hint detail">{{ detail }}</span>
        <span v-if="remark" class="tag">{{ remark }}</span>
      </button>
      <span class="figure chance"
        ><slot name="figure">{{ chanceText(odds, chance) }}</slot></span
      >
    </div>
    <div class="track" aria-hidden="true">
      <div class="fill" :style="{ width: share(chance) }" />
      <div v-if="odds.simulated" class="whisker" :style="errorBar" />
    </div>
    <slot />
  </li>
</template>

<style scoped>
.detail {
  flex: 1 1 0;
  text-align: left;
}

.chance {
  flex: none;
}

.track {
  position: relative;
  height: 4px;
  margin-top: 2px;
  border-radius: 2px;
  background: var(--edge);
}

.fill {
  height: 100%;
  border-radius: 2px;
  background: var(--bar, var(--ward));
}

.whisker {
  position: absolute;
  inset-block: -2px;
  border-inline: 1px solid var(--text);
  background: linear-gradient(var(--text), var(--text)) center / 100% 1px no-repeat;
}
</style>
