<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { computed, nextTick, useTemplateRef } from 'vue'
import { together, type Edit } from '#engine/campaign/edits/edit'
import { readHeadcount } from '#engine/campaign/edits/naming'
import { create, setField } from '#engine/campaign/edits/records'
import type { Id } from '#engine/campaign/records/fields'
import { rowsOf } from '#engine/campaign/table'
import { isNamed } from '#engine/ward/phrase/symbols'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useNotices } from '../shell/notices'
import ChipList from '../ui/ChipList.vue'
import PickerField from '../ui/fields/PickerField.vue'
import PanelSection from '../ui/PanelSection.vue'
import { NO_MORE_NAMES } from './phrase-field'
import { slotClicks } from './slot-clicks'
import { useWard } from './ward-store'

type Keyword = keyof typeof LABELS

const LABELS = { except: 'Except: safe from it', only: 'Only: alone can set it off' }

const bench = useOpenCampaign()
const store = useWard()
const phrase = computed(() => store.appraisal!.phrase)

// People are found by either name.
const options = () =>
  rowsOf(bench.campaign.characters)
    .filter(({ count }) => count === 1)
    .map(({ id, name, trueName }) => ({ id, name: trueName && trueName !== name ? `${name} (${trueName})` : name }))

const write = (part: Keyword, word: string, first: Edit) =>
  bench.perform(together(`write the name ${word}`, first, store.adding({ part, word })))

/** One with no true name on record is taken to go by it. */
function pick(part: Keyword, id: Id) {
  const { name, trueName = name } = bench.campaign.characters.byId.get(id)!
  write(part, trueName, setField({ list: 'characters', id }, ['trueName'], trueName, 'record a true name'))
}

/** W9: a true name is one person's, so neither a crowd's name nor a headcount can become one. */
function isFreeName(typed: string): boolean {
  const people = rowsOf(bench.campaign.characters)
  const isTaken = people.some(({ name, trueName }) => isNamed([typed], name) || isNamed([typed], trueName))
  return !isTaken && readHeadcount(typed).count === 1
}

function offersFor(part: Keyword, name: string) {
  const run = () => write(part, name, create(bench.campaign, 'characters', { name, trueName: name }))
  return isFreeName(name) ? [{ label: `Add the person “${name}”`, run }] : []
}

const section = useTemplateRef('section')

slotClicks.on(async (part) => {
  if (part !== 'except' && part !== 'only') return
  if (store.setup!.state !== 'drawn') return useNotices().show({ message: NO_MORE_NAMES })
  section.value!.unfold()
  await nextTick()
  unrefElement(section)!.querySelector<HTMLElement>(`.${part} input`)!.focus()
})

function erase(part: Keyword, index: number) {
  const word = phrase.value[part][index]
  store.arrange(phrase.value.symbols.filter((symbol) => symbol.part !== part || symbol.word !== word))
}
</script>

<template>
  <PanelSection ref="section" title="True names">
    <template v-for="(label, part) in LABELS" :key="part">
      <PickerField
        v-if="store.setup?.state === 'drawn'"
        :class="part"
        :label
        :options
        :offers="(name) => offersFor(part, name)"
        placeholder="Add someone"
        @pick="pick(part, $event)"
      />
      <p v-else-if="phrase[part].length > 0" class="hint">{{ label }}</p>
      <ChipList :label="`Names under ${part}`" :names="phrase[part]" @remove="erase(part, $event)" />
    </template>
    <p v-if="store.setup?.state !== 'drawn'" class="hint">
      {{ NO_MORE_NAMES }}
    </p>
  </PanelSection>
</template>
