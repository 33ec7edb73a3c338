<script setup lang="ts">
import { computed, ref } from 'vue'
import { together } from '#engine/campaign/edits/edit'
import type { Creation } from '#engine/campaign/edits/records'
import { rowsOf } from '#engine/campaign/table'
import { placePeople } from '#engine/site/edits/newcomers'
import { freeSpotIn } from '#engine/site/edits/site'
import { groupOfSite } from '#engine/site/sides'
import { recruitOffers } from '../../../forms/recruits'
import ThingIcon from '../../../pictures/plan/ThingIcon.vue'
import { useEditor } from '../../../state/editor'
import { useActions } from '../../../ui/actions'
import { bindState } from '../../../ui/fields/binding'
import { choicesOf } from '../../../ui/fields/choices'
import SegmentField from '../../../ui/fields/SegmentField.vue'
import { isNewName, search } from '../../../ui/search'
import SearchBox from '../../../ui/SearchBox.vue'
import VirtualList from '../../../ui/VirtualList.vue'
import StockWards from '../forms/StockWards.vue'
import { handlersFor, put } from '../placing'
import { SHELVES, useSite } from '../site-store'
import { PRESETS } from './presets'
import { peopleRows, type TrayRow } from './tray-rows'
import TrayItem from './TrayItem.vue'

const [editor, store] = [useEditor(), useSite()]
const query = ref('')
const typed = computed(() => query.value.trim())

// Apart, so that a large roster is sorted into groups again only when it changes.
const [characters, party] = [computed(() => editor.campaign.characters), computed(() => editor.campaign.party)]
const people = computed(() => peopleRows(characters.value, party.value))

const wards = computed((): TrayRow[] => [
  ...rowsOf(editor.campaign.phrases).map((phrase): TrayRow => ({
    key: `phrase ${phrase.id}`,
    name: phrase.name,
    drag: { kind: 'phrase', phrase },
  })),
  ...rowsOf(editor.campaign.kits).map((kit): TrayRow => ({
    key: `kit ${kit.id}`,
    name: kit.name,
    drag: { kind: 'kit', kit },
  })),
])

const things = PRESETS.map(({ fields }): TrayRow => ({
  key: fields.name,
  name: fields.name,
  drag: { kind: 'new-thing', fields },
}))

const rows = computed(() => {
  if (typed.value) return search([...things, ...wards.value, ...people.value], typed.value, ({ name }) => name)
  return store.shelf === 'wards' ? wards.value : store.shelf === 'people' ? people.value : []
})

function addPerson(person: Creation) {
  const [site, floor] = [store.site!, store.floor!.id]
  editor.perform(
    together(person.label, person, (now) =>
      placePeople(site, [now.characters.byId.get(person.id)!], freeSpotIn(site, floor), floor),
    ),
  )
  store.select('things', store.site!.things.at(-1)!.id)
}

function keepAll() {
  store.deselect()
  useActions().run('save-kit')
}

const offers = computed(() => {
  const name = typed.value
  if (!isNewName(name, rows.value)) return []
  const persons = recruitOffers(name, ['person'], addPerson, groupOfSite(editor.campaign, store.site!))
  const others = (['place', 'item', 'creature'] as const).map((kind) => ({
    label: `Add the ${kind} “${name}”`,
    run: () => put({ kind: 'new-thing', fields: { name, kind } }),
  }))
  return [...others, ...persons.filter(({ kind }) => kind === 'person')]
})
</script>

<template>
  <template v-if="store.site">
    <div class="top stack">
      <h2 class="eyebrow">Drag onto the plan</h2>
      <SearchBox
        v-model="query"
        label="Find, or add by name"
        :offers
        :take-match="rows[0] && (() => put(rows[0]!.drag))"
      />
      <SegmentField v-if="!typed" label="Tray" :bound="bindState(store, 'shelf')" :choices="choicesOf(SHELVES)" />
    </div>
    <div v-if="!typed && store.shelf === 'things'" class="scrolling things" role="group" aria-label="Things to place">
      <button
        v-for="{ sort, hint, fields } in PRESETS"
        :key="fields.name"
        :title="hint"
        v-on="handlersFor({ kind: 'new-thing', fields })"
      >
        <ThingIcon :sort :size="22" />{{ fields.name }}
      </button>
    </div>
    <template v-else>
      <StockWards v-if="!typed && store.shelf === 'wards'" class="stock" />
      <p v-if="!typed && rows.length === 0" class="hint padded">
        {{
          store.shelf === 'wards'
            ? 'The wards of your library, and the kits that you save, will be here too.'
            : 'Nobody is in the roster yet. Type a name above to add someone.'
        }}
      </p>
      <VirtualList v-slot="{ item }" label="To drag" :items="rows" :row-height="30" :key-of="({ key }) => key">
        <TrayItem :row="item" />
      </VirtualList>
      <button
        v-if="!typed && store.shelf === 'wards' && store.site.wards.length > 0"
        class="link keep"
        @click="keepAll"
      >
        Save this site’s wards as a kit
      </button>
    </template>
  </template>
</template>

<style scoped>
.top {
  gap: 6px;
  padding: 10px 8px 8px;
}

h2 {
  padding-left: 7px;
}

.things {
  display: grid;
  align-content: start;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 4px;
  padding: 0 8px 8px;
}

.things button {
  display: grid;
  place-content: center;
  justify-items: center;
  height: 54px;
  gap: 2px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 12px;
  line-height: 1.05;
  text-align: center;
  cursor: grab;
  touch-action: none;
}

.things button:hover {
  border-color: var(--edge-strong);
}

.keep {
  padding: 8px 15px;
}

.stock {
  padding: 0 8px 6px;
}
</style>
