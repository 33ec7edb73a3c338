<script setup lang="ts">
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { together } from '#engine/campaign/edits/edit'
import { addEffect } from '#engine/ward/effect-edits'
import { isSameSymbol, objectionTo } from '#engine/ward/phrase/compose'
import { addTile } from '#engine/ward/rewriting'
import { captionOf, type WardSymbol } from '#engine/rules/ward-symbols'
import { isNewEffectName, symbolMistyped } from '#engine/rules/ward-vocabulary'
import { useEditor } from '../../state/editor'
import WardGlyph from '../../pictures/glyphs/WardGlyph.vue'
import SearchBox from '../../ui/SearchBox.vue'
import { paletteOf } from './palette'
import { slotClicks, tileDrags } from './tile-gestures'
import { useWard } from './ward-store'

const editor = useEditor()
const store = useWard()
const query = ref('')
const effects = computed(() => store.setup!.effects)

const groups = computed(() => {
  const { phrase } = store.verdict!
  return paletteOf(editor.campaign, effects.value, query.value).map(({ title, symbols }) => {
    const tiles = symbols.map((symbol) => {
      const isIn = phrase.symbols.some((other) => isSameSymbol(other, symbol))
      return { symbol, isIn, objection: isIn ? undefined : objectionTo(symbol, phrase, store.setup!)?.message }
    })
    return { title, tiles }
  })
})

const objections = computed(
  () => new Set(groups.value.flatMap(({ tiles }) => tiles.flatMap(({ objection }) => objection ?? []))),
)

const box = useTemplateRef('box')

slotClicks.on(async (part) => {
  // A name is chosen in the inspector, which knows everyone.
  if (part === 'except' || part === 'only') return
  query.value = ''
  await nextTick()
  const tile = box.value!.querySelector<HTMLElement>(`button.${part}`)!
  tile.closest('section')!.scrollIntoView()
  tile.focus({ focusVisible: true })
})

function toggle(symbol: WardSymbol) {
  const { symbols } = store.verdict!.phrase
  const others = symbols.filter((other) => !isSameSymbol(other, symbol))
  if (others.length < symbols.length) store.arrange(others)
  else store.add(symbol)
}

function drawNewEffect(name: string) {
  const creation = addEffect(editor.campaign, name, store.setup!.maker?.id)
  editor.perform(together(creation.label, creation, addTile(store.entry!, { part: 'effect', word: creation.id })))
}

/** Enter takes the first, so a slip of the fingers makes no new effect. */
const offers = computed(() => {
  const name = query.value.trim()
  if (groups.value.length > 0 || !/\p{L}/u.test(name)) return []
  const meant = symbolMistyped(name, effects.value)
  return [
    ...(meant ? [{ label: `Did you mean “${captionOf(meant, effects.value)}”?`, run: () => store.add(meant) }] : []),
    ...(isNewEffectName(name, effects.value)
      ? [{ label: `Add the effect “${name}”`, run: () => drawNewEffect(name) }]
      : []),
  ]
})
</script>

<template>
  <SearchBox
    v-model="query"
    class="search"
    label="Search symbols"
    :offers
    :take-match="groups[0] && (() => store.add(groups[0]!.tiles[0]!.symbol))"
  />
  <div ref="box" class="scrolling groups">
    <RovingFocusGroup class="stack" role="toolbar" aria-label="Tiles">
      <section v-for="{ title, tiles } in groups" :key="title" :aria-label="title">
        <h2 class="eyebrow">{{ title }}</h2>
        <div class="tiles" :class="{ roomy: title === 'Modifiers' || title === 'True names' }">
          <RovingFocusItem
            v-for="tile in tiles"
            :key="tile.symbol.word"
            as="button"
            :class="tile.symbol.part"
            :aria-pressed="tile.isIn"
            :aria-disabled="Boolean(tile.objection)"
            :title="
              tile.objection ??
              (tile.isIn ? 'In the phrase. Click to take it out.' : 'Drag it into the phrase, or click.')
            "
            @pointerdown="tileDrags.start($event, { symbol: tile.symbol }, () => toggle(tile.symbol))"
            @keydown.enter.space.prevent="toggle(tile.symbol)"
          >
            <WardGlyph :symbol="tile.symbol" :effects :size="32" />
            <span>{{ captionOf(tile.symbol, effects) }}</span>
          </RovingFocusItem>
        </div>
      </section>
    </RovingFocusGroup>
  </div>
  <section v-if="objections.size > 0" class="dimmed" aria-label="Why some tiles are dimmed">
    <h2 class="eyebrow">Why some are dimmed</h2>
    <p v-for="objection in objections" :key="objection" class="hint">{{ objection }}</p>
  </section>
</template>

<style scoped>
.search {
  padding: 0 8px 8px;
}

.groups {
  padding: 0 8px 12px;
}

.dimmed {
  padding: 8px;
  border-top: 1px solid var(--edge);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
  gap: 2px;
  margin-top: 3px;
}

.tiles.roomy {
  grid-template-columns: repeat(auto-fill, minmax(70px, 1fr));
}

button {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  padding: 5px 0 4px;
  border-radius: var(--radius);
  font-size: 10.5px;
  line-height: 1.15;
  text-align: center;
  cursor: grab;
  touch-action: none;
}

button span {
  max-width: 100%;
  max-height: 3.5em;
  overflow: hidden;
  overflow-wrap: break-word;
}

button:not(.except) svg {
  color: var(--energy);
}

button.action svg {
  color: var(--ward);
}

button:hover {
  background: var(--hover);
}

[aria-pressed='true'] {
  background: var(--energy-wash);
  box-shadow: inset 0 0 0 1px var(--energy);
}

[aria-disabled='true'] {
  opacity: 0.35;
  cursor: not-allowed;
}
</style>
