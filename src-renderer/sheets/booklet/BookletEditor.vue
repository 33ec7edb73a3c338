<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Booklet, Chapter } from '#engine/campaign/records/booklet'
import { rowsOf } from '#engine/campaign/table'
import { addChapter, chaptersOf, chaptersToAdd, moveChapter, removeChapter } from '#engine/sheets/booklet'
import { bindRecord } from '../../state/bindings'
import { useEditor } from '../../state/editor'
import { commandsIn } from '../../ui/actions'
import { PROSE } from '../../ui/fields/notations'
import PickerField from '../../ui/fields/PickerField.vue'
import TypedField from '../../ui/fields/TypedField.vue'
import RecordSwitcher from '../../ui/RecordSwitcher.vue'
import { useSheetChoice } from '../sheet-choice'
import ChapterCard from './ChapterCard.vue'

const props = defineProps<{ booklet: Booklet }>()
const [editor, choice] = [useEditor(), useSheetChoice()]
const [list, foot] = [useTemplateRef('list'), useTemplateRef('foot')]

const form = computed(() => bindRecord('booklets', props.booklet.id))
const chapters = computed(() => chaptersOf(editor.campaign, props.booklet))
const candidates = computed(() => chaptersToAdd(editor.campaign, props.booklet))
const options = () => candidates.value.map(({ title, kind }, i) => ({ id: String(i), name: title, detail: kind }))

const drag = ref<{ from: number; to: number }>()
const announcement = ref('')

/** Chapters are known only by their places, so the focus has to be sent after one that moves. */
async function cardAt(index: number) {
  await nextTick()
  return list.value?.children[index]
}

async function add(subject: Pick<Chapter, 'ritual' | 'site'>) {
  const index = chapters.value.length
  editor.perform(addChapter(props.booklet, subject))
  const card = await cardAt(index)
  card?.scrollIntoView({ block: 'nearest' })
  card?.querySelector('input')?.focus()
}

async function move(from: number, to: number, control = '.grip') {
  if (to === from || !chapters.value[to]) return
  announcement.value = `${chapters.value[from]!.title} is now ${to + 1} of ${chapters.value.length}.`
  editor.perform(moveChapter(props.booklet, from, to))
  ;(await cardAt(to))?.querySelector<HTMLElement>(control)?.focus()
}

async function remove(index: number) {
  const message = `Took ${chapters.value[index]!.title} out of ${props.booklet.name}.`
  const neighbor = Math.min(index, chapters.value.length - 2)
  editor.performAndOfferUndo(removeChapter(props.booklet, index), message)
  const next = (await cardAt(neighbor))?.querySelector<HTMLElement>('.grip') ?? foot.value?.querySelector('input')
  next?.focus()
}

function onDragOver(event: DragEvent, index: number) {
  if (!drag.value) return
  event.preventDefault()
  drag.value.to = index
}

const landingAt = (index: number) =>
  drag.value?.to === index && drag.value.from !== index && (drag.value.from > index ? 'lands-above' : 'lands-below')
</script>

<template>
  <aside class="panel" aria-label="Booklet">
    <RecordSwitcher
      class="top"
      noun="Booklet"
      :name="form.at('name')"
      :current-id="booklet.id"
      :others="rowsOf(editor.campaign.booklets)"
      :commands="commandsIn('record')"
      @pick="choice.openBooklet"
    />
    <div :key="booklet.id" class="scrolling stack body">
      <TypedField label="Notes for the evening" :bound="form.at('notes')" :as="PROSE" is-multiline />
      <ol ref="list" aria-label="Chapters">
        <ChapterCard
          v-for="(chapter, i) in chapters"
          :key="i"
          :class="landingAt(i)"
          :chapter
          :form="form.at('chapters').at(i)"
          :index="i"
          :count="chapters.length"
          @move="(to, control) => move(i, to, control)"
          @remove="remove(i)"
          @lift="drag = { from: i, to: i }"
          @dragover="onDragOver($event, i)"
          @drop="drag && move(drag.from, i)"
          @dragend="drag = undefined"
        />
      </ol>
      <p class="unseen" role="status">{{ announcement }}</p>
    </div>
    <div ref="foot" class="foot padded stack">
      <PickerField
        label="Add a ritual or a site"
        :options
        placeholder="Choose, or type a name"
        @pick="add(candidates[Number($event)]!)"
      />
      <button class="button" @click="add({})"><Plus />Add notes of your own</button>
    </div>
  </aside>
</template>

<style scoped>
.body {
  position: relative;
  padding: 0 12px 12px;
}

/* Long notes scroll, so that several chapters stay in sight. */
.body :deep(textarea) {
  max-height: 104px;
}

.foot {
  border-top: 1px solid var(--edge);
}

.lands-above {
  box-shadow: 0 -2px var(--text);
}

.lands-below {
  box-shadow: 0 2px var(--text);
}
</style>
