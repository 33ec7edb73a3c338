<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, ref } from 'vue'
import { counted, figure } from '#engine/base/words'
import { outcomesIn, tally } from '#engine/import/apply'
import { FATES } from '#engine/import/plan'
import EmptyState from '../../ui/EmptyState.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import ColumnFields from './ColumnFields.vue'
import { useImport } from './import-store'
import { usePreview } from './preview'
import PreviewRows from './PreviewRows.vue'
import RemarkLine from './RemarkLine.vue'
import { FATE_WORDS } from './wording'

/** A text box with more in it than this is slow to lay out. */
const LONGEST_EDITED = 100_000
const EXAMPLE = 'Orrin Thale\nO.C.C.: Ley Line Walker\nLevel: 8\nP.E.: 18\nP.P.E.: 303'

const importer = useImport()
const { readAs, remap, commit } = usePreview()
const { grids, leftOut, shown, plans, inView, isStale, failure } = storeToRefs(usePreview())
const showsOnlyRemarks = ref(false)

const grid = computed(() => (failure.value ? undefined : grids.value[shown.value]))
const isEditable = computed(() =>
  importer.text === undefined ? !importer.file : importer.text.length <= LONGEST_EDITED,
)
const toImport = computed(() => tally(plans.value, 'new', 'updated'))
const remarked = computed(() => inView.value?.plan.outcomes.filter(({ remarks }) => remarks.length > 0).length ?? 0)
const summary = computed(() => {
  const outcomes = outcomesIn(plans.value)
  const counts = FATES.map((fate) => ({ fate, count: outcomes.filter((outcome) => outcome.fate === fate).length }))
  return counts
    .flatMap(({ fate, count }) => (count > 0 ? `${figure(count)} ${FATE_WORDS[fate].toLowerCase()}` : []))
    .join(', ')
})

const retype = ({ target }: Event) => importer.takeText((target as HTMLTextAreaElement).value, importer.file?.name)
</script>

<template>
  <div class="screen" :class="{ 'without-details': !grid }">
    <section class="panel padded stack" aria-label="Source">
      <button class="button" @click="importer.chooseFile"><FolderOpen />Choose a file…</button>
      <nav v-if="grids.length > 1" class="tables" aria-label="Tables">
        <button
          v-for="({ sheet, rows }, i) in grids"
          :key="i"
          class="row"
          :aria-current="i === shown"
          @click="shown = i"
        >
          <span class="clipped">{{ sheet || `Table ${i + 1}` }}</span>
          <span class="hint figure">{{ leftOut.has(i) ? 'left out' : counted(rows.length, 'row') }}</span>
        </button>
      </nav>
      <label v-if="isEditable" class="stack grow">
        <span class="hint">{{ importer.text ? 'Correct the text here' : 'Or paste cells or stat blocks' }}</span>
        <textarea
          class="input grow"
          aria-label="Text to import"
          wrap="off"
          spellcheck="false"
          :placeholder="EXAMPLE"
          :value="importer.text"
          @input="retype"
        />
      </label>
      <p v-else class="hint">To correct a cell, change it in its file and choose that again.</p>
    </section>

    <section class="vertical" :class="{ stale: isStale }" aria-label="Preview" :aria-busy="isStale">
      <EmptyState v-if="failure && importer.text !== ''" title="This cannot be imported" :text="failure" role="alert" />
      <EmptyState v-else-if="grids.length === 0 && isStale" title="Reading…" text="Nothing changes until you import." />
      <EmptyState
        v-else-if="grids.length === 0"
        title="Import people and spells"
        text="Choose or drop a CSV, TSV or XLSX file, or paste cells or stat blocks. You see what was read before anything changes."
      >
        <button class="button primary" @click="importer.takeText(EXAMPLE)">Try it with an example</button>
      </EmptyState>
      <template v-else>
        <header class="cluster padded">
          <div class="grow">
            <h2 class="title clipped">{{ importer.file?.name }}</h2>
            <p class="note" role="status">{{ isStale && !summary ? 'Reading…' : summary }}</p>
          </div>
          <button class="button" @click="importer.close">Start again</button>
          <button class="button primary" :disabled="isStale || !toImport" @click="commit">
            {{ toImport ? `Import ${toImport}` : 'Nothing to import' }}
          </button>
        </header>
        <template v-if="inView">
          <div v-if="inView.plan.remarks.length + remarked > 0" class="stack remarks">
            <RemarkLine v-for="(remark, i) in inView.plan.remarks.slice(0, 5)" :key="i" :remark />
            <CheckField
              v-if="remarked > 0"
              :label="`Show only the ${counted(remarked, 'row')} to check`"
              :bound="{ value: showsOnlyRemarks, set: (value) => (showsOnlyRemarks = value) }"
            />
          </div>
          <PreviewRows :key="shown" v-bind="inView" :shows-only-remarks="showsOnlyRemarks && remarked > 0" />
        </template>
        <EmptyState
          v-else-if="leftOut.has(shown)"
          title="This table is left out"
          text="To import it, read its rows as people or as spells."
        />
      </template>
    </section>

    <aside v-if="grid" class="panel" aria-label="Columns">
      <ColumnFields
        :grid
        :is-left-out="leftOut.has(shown)"
        :can-be-left-out="grids.length > 1"
        @read-as="readAs"
        @remap="remap"
      />
    </aside>
  </div>
</template>

<style scoped>
.tables {
  flex: 0 1 auto;
  overflow-y: auto;
}

textarea.input {
  max-height: none;
  field-sizing: fixed;
  font-size: 12px;
  tab-size: 4;
  text-overflow: clip;
}

.remarks {
  padding: 0 12px 12px;
}
</style>
