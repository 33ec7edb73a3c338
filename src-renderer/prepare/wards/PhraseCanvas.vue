<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, h, useTemplateRef, watchEffect, watchSyncEffect } from 'vue'
import { captionOf } from '#engine/rules/ward-symbols'
import { objectionTo, placed } from '#engine/ward/phrase/compose'
import { ORIGIN } from '../../canvas/geometry'
import { useStage } from '../../canvas/stage'
import WardGlyph from '../../pictures/glyphs/WardGlyph.vue'
import { paintTiles } from './paint-tiles'
import { slotClicks, tileDrags } from './tile-gestures'
import { landingOf, rowOf, tileAt } from './tiles'
import { useWard } from './ward-store'

/** In pixels: the bars, the sentences, the text and the palette. Of what is left, the tiles take half. */
const ROOM_FOR_THE_REST = 520

const { height } = useWindowSize()
const store = useWard()
const stage = useStage()
const host = useTemplateRef('host')
watchSyncEffect(() => host.value?.append(stage.container))

const phrase = computed(() => store.verdict!.phrase)
const row = computed(() => rowOf(phrase.value, stage.width.value, (height.value - ROOM_FOR_THE_REST) / 2))
watchEffect(() => (stage.view.value = { ...ORIGIN, scale: row.value.scale }))

function picture() {
  const { onto, objection } = tileDrags.outcome.value ?? {}
  const lifted = tileDrags.item.value?.index
  return { tiles: row.value.tiles, effects: store.setup!.effects, lifted, onto, isRefused: Boolean(objection) }
}
stage.addLayer('phrase', picture, paintTiles)

stage.listen({
  handleAt(spot) {
    const { part, symbol, index } = tileAt(row.value, spot) ?? {}
    if (symbol) return { cursor: 'grab', drag: () => tileDrags.dragOf({ symbol, index }) }
    return part && { cursor: 'pointer', click: () => slotClicks.trigger(part) }
  },
})

tileDrags.accept(({ symbol: dragged, index }) => (pointer) => {
  const [spot, { effects }] = [stage.spotAt(pointer), store.setup!]
  // Until it is over the canvas, show where it would go from the left.
  const { tile, symbol, at } = landingOf(dragged, row.value, spot ?? ORIGIN)
  // The edit waits for the drop, since making it may be refused.
  function onDrop() {
    if (index === undefined) return spot && store.add(symbol, at)
    const rest = phrase.value.symbols.toSpliced(index, 1)
    store.arrange(spot ? placed(symbol, rest, at !== undefined && at > index ? at - 1 : at) : rest)
  }
  return {
    onto: tile,
    icon: h(WardGlyph, { class: 'gold', symbol, effects }),
    caption: `${index !== undefined && !spot ? 'Remove ' : ''}${captionOf(symbol, effects)}`,
    objection: index === undefined ? objectionTo(symbol, phrase.value, store.setup!)?.message : undefined,
    onDrop,
  }
})

function onDoubleClick(event: MouseEvent) {
  const tile = tileAt(row.value, stage.spotAt(event) ?? ORIGIN)
  if (tile?.symbol) store.arrange(phrase.value.symbols.toSpliced(tile.index, 1))
}
</script>

<template>
  <div
    ref="host"
    class="host"
    :style="{ height: `${row.height}px` }"
    role="img"
    aria-label="The phrase as tiles. The text below says the same."
    data-testid="phrase-canvas"
    @dblclick="onDoubleClick"
  />
</template>

<style scoped>
.host {
  position: relative;
  flex: none;
  overflow: hidden;
  touch-action: none;
}
</style>
