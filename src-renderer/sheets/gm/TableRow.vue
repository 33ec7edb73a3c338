<script setup lang="ts">
import type { Brief, Figure } from '#engine/sheets/brief'
import KeyMark from '../KeyMark.vue'
import TickBox from '../TickBox.vue'
import FollowsArrow from './FollowsArrow.vue'
import TableLine from './TableLine.vue'

defineProps<{
  brief: Brief
  /** Absent if it is on the same thing as the ward above. */
  where?: { thing: string; room: string }
  followsTrigger: boolean
  /** The next ward is on the same thing. */
  runsOn: boolean
}>()

const starred = ({ value, isSample }: Figure) => (isSample ? `${value}*` : value)
</script>

<template>
  <TableLine :class="{ 'runs-on': runsOn }">
    <p>
      <KeyMark v-if="where" :letter="brief.key!" /><span v-else class="same">{{ brief.key }}</span>
    </p>
    <p class="where">
      <template v-if="where">
        <strong>{{ where.thing }}</strong> <small>{{ where.room }}</small>
      </template>
    </p>
    <div class="ward">
      <FollowsArrow v-if="followsTrigger" />
      <p>
        <strong>{{ brief.name }}</strong> <small>{{ brief.summary.outcome }}</small>
      </p>
    </div>
    <p>
      {{ brief.summary.trigger }} <small>{{ brief.summary.order }}</small>
      <small v-if="brief.state === 'drawn'">Not yet empowered <TickBox class="inline" /></small>
    </p>
    <p class="figure-cell">{{ brief.save }}</p>
    <p>
      <template v-if="brief.damage">
        <span class="figure-cell dice" :class="{ long: brief.damage.value.length > 6 }">{{
          starred(brief.damage)
        }}</span>
        <small>{{ brief.damage.detail }}</small>
      </template>
    </p>
    <p>{{ brief.summary.radius }} <small v-if="brief.summary.rooms">confined</small></p>
    <p>{{ brief.summary.duration && starred(brief.summary.duration) }}</p>
    <p><small v-if="brief.isPermanent">never</small><TickBox v-else :is-ticked="brief.state === 'spent'" /></p>
    <small v-if="brief.summary.penalties" class="penalties" :class="{ indented: followsTrigger }">{{
      starred(brief.summary.penalties)
    }}</small>
  </TableLine>
</template>

<style scoped>
.table-line.runs-on {
  border-color: transparent;
}

small {
  display: block;
  color: var(--muted);
  font-size: 7pt;
}

.penalties {
  grid-column: 3 / -1;
  color: var(--danger);
}

.indented {
  padding-left: 4.1mm;
}

.where {
  grid-row: span 2;
}

.same {
  display: inline-block;
  min-width: 1.7em;
  color: var(--muted);
  text-align: center;
}

.ward {
  display: flex;
  align-items: baseline;
  gap: 1mm;
}

.figure-cell {
  font-size: 11pt;
  font-weight: 600;
}

.dice {
  color: var(--danger);
}

.dice.long {
  font-size: 8pt;
}

.inline {
  --box: 2.6mm;
}
</style>
