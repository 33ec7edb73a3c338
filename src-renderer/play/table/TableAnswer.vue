<script setup lang="ts">
import { Clock } from '@lucide/vue'
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import { outlookOf } from '#engine/play/ritual/running'
import { verdictOf } from '#engine/ritual/verdict/verdict'
import { whenText } from '#engine/sky/clock'
import { useEditor } from '../../state/editor'
import AnswerStat from '../../forms/explain/AnswerStat.vue'
import { useTable } from './table-store'

const editor = useEditor()
const store = useTable()

const ritual = computed(() => {
  const { running } = store
  return running && !running.scene.outcome ? { ...verdictOf(running.plan), outlook: outlookOf(running) } : undefined
})
</script>

<template>
  <p class="cluster figure clock" role="timer" aria-label="Clock">
    <Clock class="note" />{{ whenText(editor.campaign) }}
  </p>
  <template v-if="ritual">
    <AnswerStat
      label="Heading for / cost"
      :says="
        () =>
          `If nothing more goes wrong, it ends with ${figure(ritual!.outlook.value)} P.P.E. for a spell that costs ${figure(ritual!.cost.value)}.`
      "
      rule="R4"
      :value="`${figure(ritual.outlook.value)} / ${figure(ritual.cost.value)}`"
      :tone="ritual.outlook.value < ritual.cost.value ? 'warning' : 'good'"
      :sums="{ 'If nothing more goes wrong': ritual.outlook, Cost: ritual.cost }"
    />
    <AnswerStat
      label="Save"
      :says="(target) => `To save against the spell, a target must roll ${target} or more on a d20, with his bonus.`"
      rule="R3"
      :sums="{ 'Save against the spell': ritual.saveTarget }"
    />
    <AnswerStat
      label="Rift"
      :says="(chance) => `The chance that a rift opens during this ritual is ${chance}.`"
      :sums="{ 'Chance of a rift': ritual.riftChance }"
    />
  </template>
</template>

<style scoped>
.clock {
  margin-right: 12px;
  font-size: 16px;
  font-weight: 600;
}
</style>
