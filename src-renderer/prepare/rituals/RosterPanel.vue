<script setup lang="ts">
import { Check, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { headsOf, type Source } from '#engine/campaign/campaign'
import { figure } from '#engine/base/words'
import { rosterToken } from '#engine/ritual/tokens'
import { unlinkedHeads } from '#engine/gathering/setup'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { energyText, KIND_ICONS, kindOf, sourcesIn } from '../../pictures/source-kinds'
import { recruitOffers } from '../../forms/recruits'
import IconButton from '../../ui/IconButton.vue'
import { isNewName, search } from '../../ui/search'
import SearchBox from '../../ui/SearchBox.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { place, sourceDrags } from './placing'
import { useRitual } from './ritual-store'

const editor = useEditor()
const store = useRitual()
const query = ref('')

const sources = computed(() => sourcesIn(editor.campaign))
const matches = computed(() => search(sources.value, query.value, ({ record }) => record.name))
const unlinked = computed(() => unlinkedHeads(store.setup!, store.ritual!.links))

const offers = computed(() => {
  const records = matches.value.map(({ record }) => record)
  if (!isNewName(query.value, records)) return []
  return recruitOffers(query.value, ['person', 'mage', 'fetish', 'prop'], (added) => store.selectSource(created(added)))
})

function detail(source: Source): string {
  const heads = unlinked.value(source)
  return heads > 0 && heads < headsOf(source) ? `${figure(heads)} unlinked` : energyText(source, store.setup!.rules)
}
</script>

<template>
  <SearchBox
    v-model="query"
    class="search"
    label="Search, or add: cultist x60"
    :offers
    :take-match="matches[0] && (() => store.selectSource(matches[0]!.record.id))"
  />
  <p v-if="sources.length === 0 && !query" class="hint padded">
    Nobody is here yet. Type a name above to add a person, a mage, a fetish or a prop. A number, as in “cultist x60”,
    makes a crowd.
  </p>
  <VirtualList
    v-slot="{ item: source }"
    label="Roster"
    :items="matches"
    :row-height="32"
    :key-of="({ record }) => record.id"
    :current="store.selectedSource?.record.id"
  >
    <button
      class="row source"
      :aria-current="source.record.id === store.selectedSource?.record.id"
      @pointerdown="sourceDrags.start($event, [rosterToken(source)])"
      @click="store.selectSource(source.record.id)"
    >
      <component :is="KIND_ICONS[kindOf(source)]" :class="kindOf(source) === 'mage' ? 'good' : 'note'" />
      <span class="clipped">{{ source.record.name }}</span>
      <span class="hint figure">{{ detail(source) }}</span>
    </button>
    <IconButton
      v-if="unlinked(source) > 0"
      :label="`Add ${source.record.name} to the circle`"
      :icon="Plus"
      @click="place([rosterToken(source)], { kind: 'circle' })"
    />
    <span v-else class="placed note" title="In the ritual"><Check role="img" aria-label="In the ritual" /></span>
  </VirtualList>
</template>

<style scoped>
.search {
  padding: 0 8px 6px;
}

.source {
  min-width: 0;
  cursor: grab;
  touch-action: none;
}

.placed {
  display: flex;
  flex: none;
  justify-content: center;
  width: var(--control);
}
</style>
