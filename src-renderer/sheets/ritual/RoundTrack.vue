<script setup lang="ts">
import { figure } from '#engine/base/words'
import type { Track } from '#engine/ritual/timeline/track'

const props = defineProps<Track>()
const isEnd = (round: number) => props.lengths.some(({ rounds }) => rounds === round)
</script>

<template>
  <table>
    <thead class="small">
      <tr>
        <th>A box a round; a ring where it may end</th>
        <th v-for="{ minutes } in lengths" :key="minutes" class="amount">
          {{ lengths.length > 1 ? 'If ' : '' }}{{ minutes }} min
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ rounds, standings } in rows" :key="rounds[0]">
        <td>
          <ol>
            <li
              v-for="round in rounds"
              :key="round"
              :class="{ end: isEnd(round), threatened: threatened.includes(round) }"
            >
              {{ round % 5 === 0 || isEnd(round) || threatened.includes(round) ? round : '' }}
            </li>
          </ol>
        </td>
        <td v-for="(standing, i) in standings" :key="i" class="amount">
          <template v-if="standing">
            {{ figure(standing.gathered) }} <span v-if="standing.leak" class="small">−{{ figure(standing.leak) }}</span>
          </template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  padding-top: 1.5mm;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}

th {
  font-weight: 400;
  text-align: left;
}

td {
  padding: 0.4mm 0;
}

.amount {
  padding-left: 1.5mm;
  text-align: right;
}

ol {
  display: flex;
  gap: 0.4mm;
}

li {
  flex: none;
  width: 4.8mm;
  height: 4.8mm;
  border: 0.2mm solid var(--edge-strong);
  color: var(--muted);
  font-size: 5.5pt;
  line-height: 4.4mm;
  text-align: center;
  white-space: nowrap;
}

li:nth-child(5n) {
  margin-right: 0.8mm;
}

.end {
  border: 0.45mm solid var(--text);
  border-radius: 50%;
  color: var(--text);
  letter-spacing: -0.06em;
  line-height: 3.9mm;
}

.threatened {
  border-bottom: 0.8mm solid var(--danger);
  background: var(--danger-wash);
}
</style>
