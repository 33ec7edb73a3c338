<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { reactive, ref } from 'vue'
import type { Line } from '#engine/rules/total'
import type { Unit } from '#engine/base/units'
import { amountIn } from '#engine/base/words'
import RuleTag from './RuleTag.vue'

const PAGE = 100

const props = defineProps<{ lines: Line[]; unit: Unit; linesOfMage?: (id: string) => Line[] | undefined }>()

const opened = reactive(new Set<number>())
const shown = ref(PAGE)

const linesBehind = ({ lines, mage }: Line) => (mage === undefined ? lines : props.linesOfMage?.(mage))
const toggle = (i: number) => opened.delete(i) || opened.add(i)
</script>

<template>
  <ul>
    <li v-for="(line, i) in lines.slice(0, shown)" :key="i">
      <component
        :is="linesBehind(line) ? 'button' : 'div'"
        class="line"
        :class="{ note: line.amount === 0 }"
        :aria-expanded="linesBehind(line) && opened.has(i)"
        @click="toggle(i)"
      >
        <ChevronRight :class="{ blank: !linesBehind(line) }" />
        <span class="grow">
          {{ line.label }}
          <span v-if="line.reason" class="hint reason">{{ line.reason }}</span>
        </span>
        <RuleTag :rule="line.rule" />
        <span class="figure amount">{{ amountIn(unit, line.amount) }}</span>
      </component>
      <SumLines
        v-if="opened.has(i) && linesBehind(line)"
        class="behind"
        :lines="linesBehind(line)!"
        :unit
        :lines-of-mage
      />
    </li>
    <li v-if="lines.length > shown">
      <button class="link line" @click="shown += PAGE">Show more of the other {{ lines.length - shown }}</button>
    </li>
  </ul>
</template>

<style scoped>
.line {
  display: flex;
  align-items: baseline;
  gap: 6px;
  width: 100%;
  padding: 3px 6px 3px 0;
  border-radius: 4px;
  overflow-wrap: anywhere;
}

button.line:hover {
  background: var(--hover);
}

svg {
  align-self: start;
  width: 13px;
  margin-top: 1px;
  color: var(--muted);
}

.blank {
  visibility: hidden;
}

[aria-expanded='true'] > svg {
  rotate: 90deg;
}

.reason {
  display: block;
}

.amount {
  min-width: 42px;
  text-align: right;
}

.behind {
  margin-left: 6px;
  padding-left: 4px;
  border-left: 1px solid var(--edge);
  font-size: 12px;
}
</style>
