<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { together, type Edit } from '#engine/campaign/edits/edit'
import { create, setField } from '#engine/campaign/edits/records'
import type { Character } from '#engine/campaign/records/character'
import type { Id } from '#engine/base/fields'
import { rowsOf } from '#engine/campaign/table'
import { isFreeTrueName } from '#engine/ward/setup'
import { NO_MORE_NAMES } from '#engine/ward/phrase/compose'
import { addTile } from '#engine/ward/rewriting'
import { useEditor } from '../../state/editor'
import { useNotices } from '../../state/notices'
import ChipList from '../../ui/ChipList.vue'
import FieldFrame from '../../ui/fields/FieldFrame.vue'
import PickerField from '../../ui/fields/PickerField.vue'
import PanelSection from '../../ui/PanelSection.vue'
import { slotClicks } from './tile-gestures'
import { useWard } from './ward-store'

type Keyword = keyof typeof LABELS

const LABELS = { except: 'Except: safe from it', only: 'Only: alone can set it off' }

const editor = useEditor()
const store = useWard()
const phrase = computed(() => store.verdict!.phrase)

// People are found by either name.
const options = () =>
  rowsOf(editor.campaign.characters)
    .filter(({ count }) => count === 1)
    .map(({ id, name, trueName }) => ({ id, name: trueName && trueName !== name ? `${name} (${trueName})` : name }))

const write = (part: Keyword, word: string, ...first: Edit[]) =>
  editor.perform(together(`write the name ${word}`, ...first, addTile(store.entry!, { part, word })))

/** Someone who was picked, and whose true name has yet to be typed. */
const asking = shallowRef<{ part: Keyword; person: Character }>()
const answer = ref('')

async function pick(part: Keyword, id: Id) {
  const person = editor.campaign.characters.byId.get(id)!
  asking.value = undefined
  if (person.trueName) return write(part, person.trueName)
  asking.value = { part, person }
  answer.value = ''
  await nextTick()
  // The list hands the focus back as it closes, so this waits for that.
  requestAnimationFrame(() => unrefElement(section)?.querySelector<HTMLElement>('form input')?.focus())
}

function recordAnswer() {
  const [{ part, person }, trueName] = [asking.value!, answer.value.trim()]
  asking.value = undefined
  if (!trueName || !editor.campaign.characters.byId.has(person.id)) return
  write(part, trueName, setField({ list: 'characters', id: person.id }, ['trueName'], trueName, ''))
}

function offersFor(part: Keyword, name: string) {
  const run = () => write(part, name, create(editor.campaign, 'characters', { name, trueName: name }))
  return isFreeTrueName(editor.campaign, name) ? [{ label: `Add the person “${name}”`, run }] : []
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
      <form v-if="asking?.part === part && store.setup?.state === 'drawn'" @submit.prevent="recordAnswer">
        <FieldFrame
          v-slot="{ control }"
          :label="`True name of ${asking.person.name}`"
          hint="None is on record. Type it, and press Enter."
        >
          <input v-bind="control" v-model="answer" class="input" @keydown.esc="asking = undefined" />
        </FieldFrame>
      </form>
      <ChipList :label="`Names under ${part}`" :names="phrase[part]" @remove="erase(part, $event)" />
    </template>
    <p v-if="store.setup?.state !== 'drawn'" class="hint">
      {{ NO_MORE_NAMES }}
    </p>
  </PanelSection>
</template>
