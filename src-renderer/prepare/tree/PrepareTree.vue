<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { bindRecord } from '../../state/bindings'
import { useChosen } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { reveal, wardPointer, type RecordPointer } from '../../state/reveal'
import { useScreen } from '../../state/screen'
import { commandsIn, useActions } from '../../ui/actions'
import IconButton from '../../ui/IconButton.vue'
import RecordSwitcher from '../../ui/RecordSwitcher.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useWard } from '../wards/ward-store'
import { keyOf, SECTIONS, treeOf, type Section } from './sections'

const [editor, screen, composer] = [useEditor(), useScreen(), useWard()]
const list = useTemplateRef('list')

const section = computed(() => SECTIONS.find((each) => each.screen === screen.name))
const { record } = useChosen(() => section.value?.list ?? 'rituals')

const open = computed((): RecordPointer | undefined => {
  if (screen.name === 'Wards') return composer.entry && wardPointer(composer.entry.site?.id, composer.entry.record.id)
  return section.value && record.value && { list: section.value.list, id: record.value.id }
})
const openKey = computed(() => open.value && keyOf(open.value))
const name = () =>
  screen.name === 'Wards' ? composer.form.at('name') : bindRecord(section.value!.list, record.value!.id).at('name')

const rows = computed(() => treeOf(editor.campaign, open.value?.list === 'sites' ? open.value.id : undefined))
const records = computed(() => rows.value.filter((row) => row.pointer !== undefined))

function add({ screen: name }: Section) {
  screen.go(name)
  useActions().run('new-record')
}

/** The open record's row is its name field, so the focus has to be handed over. */
async function show(pointer: RecordPointer | undefined, isByKey: boolean) {
  if (!pointer) return
  reveal(pointer)
  await nextTick()
  if (isByKey) list.value?.focus('input')
}

function step({ target }: KeyboardEvent, by: number) {
  // On the menu's button, the arrows open the menu.
  if ((target as Element).matches('[aria-haspopup]')) return
  void show(records.value[records.value.findIndex(({ key }) => key === openKey.value) + by]?.pointer, true)
}
</script>

<!-- All that the GM has prepared. The arrow keys move through it, and the open record's name can be typed over. -->
<template>
  <nav
    class="vertical"
    aria-label="Prepare"
    @keydown.up.prevent="step($event, -1)"
    @keydown.down.prevent="step($event, 1)"
  >
    <VirtualList
      ref="list"
      v-slot="{ item }"
      label="Prepared"
      :items="rows"
      :row-height="28"
      :key-of="({ key }) => key"
      :current="openKey"
    >
      <div v-if="!item.pointer" class="cluster grow heading">
        <h2 class="eyebrow grow">{{ item.section.title }}</h2>
        <IconButton :label="`New ${item.section.noun.toLowerCase()}`" :icon="Plus" @click="add(item.section)" />
      </div>
      <RecordSwitcher
        v-else-if="item.key === openKey"
        class="grow open"
        :class="{ inner: item.pointer.part }"
        :data-record="item.key"
        :noun="item.noun"
        :name="name()"
        :current-id="item.key"
        :commands="[...commandsIn('record'), ...commandsIn('pictures')]"
      />
      <button
        v-else
        class="row"
        :class="{ inner: item.pointer.part }"
        :data-record="item.key"
        :title="item.name"
        :tabindex="!open && item === records[0] ? 0 : -1"
        @click="show(item.pointer, $event.detail === 0)"
      >
        <span class="clipped">{{ item.name }}</span>
      </button>
    </VirtualList>
  </nav>
</template>

<style scoped>
nav {
  padding-top: 6px;
  font-size: 14px;
}

.heading {
  padding-left: 9px;
}

.row {
  min-height: 28px;
  padding-left: 9px;
}

.inner {
  width: calc(100% - 14px);
  margin-left: 14px;
  font-size: 13px;
}

.open {
  border-radius: var(--radius);
  background: var(--selected);
}

.open.open :deep(.input) {
  padding-right: 0;
  font: inherit;
  font-weight: 600;
}
</style>
