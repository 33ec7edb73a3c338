<script setup lang="ts">
import { Package, Pentagon, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Creation } from '#engine/campaign/edits/records'
import type { SiteDrag } from '#engine/site/drops'
import { freeSpotIn } from '#engine/site/edits/site'
import { rowsOf } from '#engine/campaign/table'
import { counted } from '#engine/base/words'
import { effectsWith } from '#engine/ward/effects'
import { readPhrase } from '#engine/ward/phrase/grammar'
import { bindRecord } from '../../state/bindings'
import { created, deleteRecord } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { useNotices } from '../../state/notices'
import { WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import IconButton from '../../ui/IconButton.vue'
import PanelSection from '../../ui/PanelSection.vue'
import VirtualList from '../../ui/VirtualList.vue'
import GlyphStrip from '../../pictures/glyphs/GlyphStrip.vue'
import { drop, siteDrags } from './placing'
import { PRESETS } from './presets'
import { useSite } from './site-store'
import ThingIcon from '../../pictures/plan/ThingIcon.vue'
import ThingPicker from '../../forms/ThingPicker.vue'

const ROW = { height: 34, mostShown: 6 }

const editor = useEditor()
const store = useSite()
const effects = computed(() => effectsWith(editor.campaign.effects))
const phrases = computed(() => rowsOf(editor.campaign.phrases))
const kits = computed(() => rowsOf(editor.campaign.kits))
const symbolsOf = (text: string) => readPhrase(text, effects.value, store.setup!.rules).symbols.slice(0, 4)

/** Without a drag, it goes onto the selected thing if it can, and otherwise to a free spot. */
function put(drag: SiteDrag) {
  const thing = store.things.length === 1 ? store.things[0] : store.setup!.things[store.ward?.bearer ?? -1]
  if (drag.kind === 'phrase' && !thing) useNotices().show({ message: 'Drag it onto a thing, or select one first.' })
  else drop(drag, { at: freeSpotIn(store.site!), thing })
}

/** A press may become a drag, so only a click made with the keyboard counts as one here. */
const handlersFor = (drag: SiteDrag) => ({
  pointerdown: (press: PointerEvent) => siteDrags.start(press, drag, () => put(drag)),
  click: ({ detail }: MouseEvent) => detail === 0 && put(drag),
})

const add = (creation: Creation) => store.select('things', created(creation))
</script>

<template>
  <div class="scrolling">
    <div class="things stack">
      <div class="tiles" role="group" aria-label="Things to place">
        <button
          v-for="preset in PRESETS"
          :key="preset.sort"
          class="tile"
          :title="preset.hint"
          v-on="handlersFor({ kind: 'new-thing', fields: preset.fields })"
        >
          <ThingIcon :sort="preset.sort" :size="22" />{{ preset.fields.name }}
        </button>
        <button class="tile wide" :aria-pressed="store.isOutlining" @click="store.isOutlining = !store.isOutlining">
          <Pentagon />Outline a room
        </button>
      </div>
      <ThingPicker
        label="Add a thing that a ward could be drawn on"
        placeholder="From the roster, or by name"
        :site="store.site!"
        only-new
        hides-label
        @create="add"
      />
    </div>

    <PanelSection title="Library">
      <p v-if="phrases.length === 0" class="hint">
        Phrases that you keep in the library are dragged from here onto things.
      </p>
      <VirtualList
        v-else
        v-slot="{ item: phrase }"
        class="list"
        label="Library"
        :style="{ maxHeight: `${ROW.height * ROW.mostShown}px` }"
        :items="phrases"
        :row-height="ROW.height"
        :key-of="({ id }) => id"
      >
        <button class="row grabbable" :title="phrase.phrase" v-on="handlersFor({ kind: 'phrase', phrase })">
          <span class="clipped">{{ phrase.name }}</span>
          <GlyphStrip :symbols="symbolsOf(phrase.phrase)" :effects />
        </button>
      </VirtualList>
    </PanelSection>

    <PanelSection title="Kits">
      <p v-if="kits.length === 0" class="hint">
        Save a set of wards as a kit, such as the nightly camp routine, and lay it in any site.
      </p>
      <ul v-else class="kits" aria-label="Kits">
        <li v-for="kit in kits" :key="kit.id" class="cluster">
          <button
            class="button grabbable"
            :aria-label="`Lay ${kit.name}`"
            :title="`Drag ${counted(kit.wards.length, 'ward')} onto the plan`"
            v-on="handlersFor({ kind: 'kit', kit })"
          >
            <Package /><span class="figure">{{ kit.wards.length }}</span>
          </button>
          <TypedField
            class="grow"
            label="Kit name"
            :bound="bindRecord('kits', kit.id).at('name')"
            :as="WORDS"
            hides-label
          />
          <IconButton
            :label="`Delete the kit ${kit.name}`"
            :icon="Trash2"
            data-removes
            @click="deleteRecord('kits', kit.id)"
          />
        </li>
      </ul>
    </PanelSection>
  </div>
</template>

<style scoped>
.things {
  padding: 0 8px 10px;
  border-bottom: 1px solid var(--edge);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px;
}

.tile {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  height: 50px;
  gap: 2px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 11.5px;
}

.tile:hover {
  border-color: var(--edge-strong);
}

.tile[aria-pressed='true'] {
  border-color: var(--energy);
  background: var(--energy-wash);
}

.wide {
  grid-column: span 2;
}

.tile:not(.wide),
.grabbable {
  cursor: grab;
  touch-action: none;
}

.list {
  flex: none;
  margin-inline: -12px;
}

.kits li {
  gap: 4px;
  margin-bottom: 4px;
}
</style>
