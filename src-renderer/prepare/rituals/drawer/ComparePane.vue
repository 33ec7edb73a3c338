<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import { rowsOf } from '#engine/campaign/table'
import { figure } from '#engine/base/words'
import { headlinesOf, verdictText } from '#engine/ritual/verdict/headlines'
import { duplicated } from '../../../state/chosen'
import { useEditor } from '../../../state/editor'
import { bindState } from '../../../ui/fields/binding'
import CheckField from '../../../ui/fields/CheckField.vue'
import { choicesOf } from '../../../ui/fields/choices'
import SegmentField from '../../../ui/fields/SegmentField.vue'
import VerdictFigure from '../heading/VerdictFigure.vue'
import { useRitual } from '../ritual-store'
import { useQuestions } from './questions'
import { useVersions } from './versions'

const [editor, store, questions, versions] = [useEditor(), useRitual(), useQuestions(), useVersions()]

const columns = computed(() => {
  const { question: asked = [], result = [] } = questions.summaries.answer ?? {}
  return result.map((summary, i) => ({
    ...asked[i]!,
    ...summary,
    headlines: headlinesOf(summary.verdict, summary.odds),
  }))
})
type Column = (typeof columns.value)[number]

const fewestText = ({ sabotage }: Column) =>
  sabotage ? (sabotage.fewest ? figure(sabotage.fewest.heads) : 'Only the leader') : '–'

const tickOf = (id: string) => ({
  value: versions.rituals.some((ritual) => ritual.id === id),
  set: (isOn: boolean) => versions.include(id, isOn),
})

function branch() {
  const original = store.ritual!.id
  store.choose(duplicated('rituals', original))
  versions.include(original, true)
}
</script>

<template>
  <div class="parts">
    <div class="stack">
      <SegmentField label="Compare" :bound="bindState(versions, 'by')" :choices="choicesOf(['rule-sets', 'rituals'])" />
      <p v-if="versions.by === 'rule-sets'" class="hint">
        This ritual under each rule set. Its own switches still apply.
      </p>
      <template v-else>
        <button class="button" @click="branch"><Copy />Try another version</button>
        <CheckField
          v-for="{ id, name } in rowsOf(editor.campaign.rituals).filter((each) => each !== store.ritual)"
          :key="id"
          :label="name"
          :bound="tickOf(id)"
        />
      </template>
    </div>
    <div :aria-busy="questions.summaries.isStale">
      <p v-if="questions.summaries.answer?.failure" class="error" role="alert">
        {{ questions.summaries.answer.failure }}
      </p>
      <table v-else-if="columns[0]" class="figures" aria-label="Comparison">
        <thead>
          <tr>
            <td />
            <th v-for="(column, i) in columns" :key="i" :aria-current="column.isOpen" scope="col">
              <div class="cluster">
                <span class="clipped">{{ column.title }}</span>
                <button v-if="!column.isOpen" class="link" @click="column.take">
                  {{ versions.by === 'rituals' ? 'Open' : 'Use' }}
                </button>
              </div>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th class="hint" scope="row">Verdict</th>
            <td v-for="({ verdict, odds }, i) in columns" :key="i" :class="verdict.castable ? 'good' : 'warning'">
              {{ verdictText(verdict, odds) }}
            </td>
          </tr>
          <tr v-for="({ label }, name) in columns[0].headlines" :key="name">
            <th class="hint" scope="row">{{ label }}</th>
            <td v-for="({ verdict, odds, headlines }, i) in columns" :key="i">
              <VerdictFigure :name :verdict :odds :text="headlines[name].value" />
            </td>
          </tr>
          <tr>
            <th class="hint" scope="row">Others who give</th>
            <td v-for="({ people }, i) in columns" :key="i">{{ figure(people) }}</td>
          </tr>
          <tr>
            <th class="hint" scope="row">Fewest to remove</th>
            <td v-for="(column, i) in columns" :key="i">{{ fewestText(column) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.parts {
  grid-template-columns: var(--list-width) 1fr;
}

table {
  width: 100%;
  table-layout: fixed;
}

thead td {
  width: 130px;
}

thead th {
  width: 160px;
}

table :is(th, td) {
  padding-block: 1px;
}

th[aria-current='true'] {
  border-bottom-color: var(--text);
}
</style>
