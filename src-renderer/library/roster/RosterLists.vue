<script setup lang="ts">
import { FileInput, FileOutput, PackageOpen, Plus, ScrollText } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, type Component } from 'vue'
import { freshName } from '#engine/campaign/edits/naming'
import type { Creation } from '#engine/campaign/edits/records'
import { rowsOf } from '#engine/campaign/table'
import { figure } from '#engine/base/words'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { exportCsv } from '../import/import-actions'
import { useImport } from '../import/import-store'
import EmptyState from '../../ui/EmptyState.vue'
import { isNewName, search } from '../../ui/search'
import SearchBox from '../../ui/SearchBox.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { energyText, KIND_ICONS, kindOf, sourcesIn, spellLevelText, traitsText } from '../../pictures/source-kinds'
import RecordForm from '../../forms/RecordForm.vue'
import { recruit, recruitOffers, type RecruitKind } from '../../forms/recruits'
import { useRoster } from './roster-store'

const TABS = {
  characters: { title: 'People and crowds', kinds: ['person', 'mage', 'crowd'], energy: 'P.P.E.' },
  fetishes: { title: 'Fetishes', kinds: ['fetish'], energy: 'Stored' },
  props: { title: 'Props', kinds: ['prop'], energy: 'P.P.E.' },
  spells: { title: 'Spells', kinds: ['spell'], energy: 'Cost' },
} as const

const editor = useEditor()
const importer = useImport()
const { list, query, record } = storeToRefs(useRoster())
const { choose } = useRoster()
const tab = computed(() => TABS[list.value])

const rows = computed(() => {
  const { campaign } = editor
  if (list.value === 'spells') {
    return rowsOf(campaign.spells).map((spell) => ({
      id: spell.id,
      name: spell.name,
      icon: ScrollText as Component,
      traits: () => `${spellLevelText(spell)}${spell.ritualOnly ? ', ritual only' : ''}`,
      energy: () => figure(spell.cost),
    }))
  }
  return sourcesIn(campaign, [list.value]).map((source) => ({
    id: source.record.id,
    name: source.record.name,
    icon: KIND_ICONS[kindOf(source)],
    traits: () => traitsText(source),
    energy: () => energyText(source, editor.rules),
  }))
})
const matches = computed(() => search(rows.value, query.value, ({ name }) => name))

const add = (creation: Creation) => choose(created(creation))

function addBlank(kind: RecruitKind) {
  query.value = ''
  add(recruit(editor.campaign, kind, freshName(`New ${kind}`, rows.value)))
}

const offers = computed(() =>
  isNewName(query.value, matches.value) ? recruitOffers(query.value, tab.value.kinds, add) : [],
)
</script>

<template>
  <div class="screen">
    <div class="panel padded">
      <nav class="grow" aria-label="Kinds of record">
        <button
          v-for="({ title }, name) in TABS"
          :key="name"
          class="row"
          :aria-current="name === list"
          @click="list = name"
        >
          <span class="clipped">{{ title }}</span>
          <span class="hint figure">{{ figure(editor.campaign[name].order.length) }}</span>
        </button>
      </nav>
      <button class="row" @click="importer.open('import')">
        <FileInput class="note" />Import a table or stat blocks…
      </button>
      <button class="row" @click="importer.open('bring')">
        <PackageOpen class="note" />Bring a ritual or site over…
      </button>
      <button class="row" @click="exportCsv(list === 'spells' ? list : 'characters')">
        <FileOutput class="note" />Export {{ list === 'spells' ? 'spells' : 'people' }} as CSV…
      </button>
    </div>

    <section class="vertical">
      <header class="cluster wrapping padded">
        <SearchBox
          v-model="query"
          class="grow"
          label="Search, or type a name to add"
          :offers
          :take-match="matches[0] && (() => choose(matches[0]!.id))"
        />
        <button v-for="kind in tab.kinds" :key="kind" class="button" @click="addBlank(kind)">
          <Plus />New {{ kind }}
        </button>
      </header>
      <EmptyState
        v-if="rows.length === 0"
        :title="`No ${tab.title.toLowerCase().replace(' and ', ' or ')} yet`"
        text="Type a name above to add the first."
        ><button v-if="list === 'characters' || list === 'spells'" class="button" @click="importer.open('import')">
          <FileInput />Import from a spreadsheet
        </button></EmptyState
      >
      <template v-else>
        <div class="entry heading column-titles eyebrow">
          <span /><span>Name</span><span /><span class="figure">{{ tab.energy }}</span>
        </div>
        <VirtualList
          v-slot="{ item }"
          :label="tab.title"
          :items="matches"
          :row-height="34"
          :key-of="({ id }) => id"
          :current="record?.id"
        >
          <button class="row entry" :aria-current="item.id === record?.id" @click="choose(item.id)">
            <component :is="item.icon" class="note" />
            <span class="clipped">{{ item.name }}</span>
            <span class="clipped note">{{ item.traits() }}</span>
            <span class="figure">{{ item.energy() }}</span>
          </button>
        </VirtualList>
      </template>
    </section>

    <aside class="panel" aria-label="Details">
      <RecordForm v-if="record" :id="record.id" class="scrolling" :list :rules="editor.rules" @duplicated="choose" />
    </aside>
  </div>
</template>

<style scoped>
header {
  align-items: start;
}

header > :first-child {
  flex-basis: 220px;
}

.entry {
  display: grid;
  grid-template-columns: 16px minmax(0, 2fr) minmax(0, 3fr) 100px;
  gap: 10px;
  text-align: left;
}

.entry .figure {
  text-align: right;
}

.heading {
  margin: 0 6px 4px;
  padding: 4px 8px;
  border-bottom: 1px solid var(--edge);
}
</style>
