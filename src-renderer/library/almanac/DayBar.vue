<script setup lang="ts">
import type { DayPage } from '#engine/ley/almanac'
import { holds, type Instant, type Period } from '#engine/base/instant'

const props = defineProps<{ page: DayPage; period: Period; now: Instant }>()

const share = (span: number) => `${(100 * span) / (props.period.to - props.period.from)}%`
const over = ({ from, to }: Period) => ({ left: share(from - props.period.from), width: share(to - from) })
</script>

<!-- The day from midnight to midnight. The list below it says the same in words. -->
<template>
  <div aria-hidden="true">
    <div class="bar">
      <span v-for="light in page.sun?.daylight" :key="light.from" class="daylight" :style="over(light)" />
      <span
        v-for="(entry, i) in page.entries"
        :key="i"
        class="event"
        :class="{ eclipse: entry.sky.eclipse, faint: !entry.sky.eclipse && !entry.sky.time }"
        :style="over(entry)"
      />
      <span v-if="holds(period, now)" class="now" :style="over({ from: now, to: now })" />
    </div>
    <div class="hours hint figure">
      <span v-for="hour in [0, 6, 12, 18, 24]" :key="hour">{{ hour }}</span>
    </div>
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  height: 30px;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: light-dark(#4a5578, #070b16);
}

.bar > span {
  position: absolute;
  inset-block: 0;
  min-width: 2px;
}

.daylight {
  background: light-dark(#fffdf7, #56648a);
}

.bar > .event {
  top: 55%;
  background: light-dark(#22a3bd, var(--energy));
}

.bar > .faint {
  top: 85%;
}

.bar > .eclipse {
  top: 20%;
}

.now {
  background: var(--text);
  outline: 1px solid var(--panel);
}

.hours {
  display: flex;
  justify-content: space-between;
}
</style>
