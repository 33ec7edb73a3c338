<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { objectionTo, placed } from '#engine/ward/phrase/compose'
import { captionOf } from '#engine/rules/ward-symbols'
import CarriedChip from '../../canvas/CarriedChip.vue'
import { spotIn } from '../../canvas/drag'
import type { Spot } from '../../canvas/geometry'
import { useInk } from '../../canvas/ink'
import { drawnLayer, useStage } from '../../canvas/stage'
import WardGlyph from '../../pictures/glyphs/WardGlyph.vue'
import DropCaption from '../../ui/DropCaption.vue'
import { tileAt, landingOf, rowOf, type Tile } from './tiles'
import { slotClicks } from './slot-clicks'
import { tileCarrier } from './tile-carrier'
import { tileNode, type TileState } from './tile-node'
import { useWard } from './ward-store'

const store = useWard()
const ink = useInk()
const host = useTemplateRef('host')
const layer = drawnLayer()
const { stage, width } = useStage(host, [layer])
const { carried } = tileCarrier

const phrase = computed(() => store.verdict!.phrase)
const row = computed(() => rowOf(phrase.value, width.value))

function spotOnRow(at: Spot): Spot | undefined {
  const inside = host.value && spotIn(host.value, at)
  return inside ? { x: inside.x / row.value.scale, y: inside.y / row.value.scale } : undefined
}

const aim = computed(() => {
  if (!carried.value) return undefined
  const { load, at } = carried.value
  const spot = spotOnRow(at)
  // Until it is over the canvas, show where it would go from the left.
  const landing = landingOf(load.symbol, row.value, spot ?? { x: 0, y: 0 })
  const objection = load.index === undefined ? objectionTo(landing.symbol, phrase.value, store.setup!) : undefined
  return { ...landing, pointer: at, from: load.index, isOver: spot !== undefined, objection }
})
const litTile = computed(() => aim.value?.tile)
const liftedIndex = computed(() => aim.value?.from)
const isRefused = computed(() => Boolean(aim.value?.objection))

function stateOf(tile: Tile): TileState {
  if (tile.symbol && tile.index === liftedIndex.value) return 'lifted'
  return tile !== litTile.value ? 'resting' : isRefused.value ? 'refused' : 'lit'
}

watchEffect(() => {
  const { cells, scale } = row.value
  stage.scale({ x: scale, y: scale })
  layer.destroyChildren()
  layer.add(...cells.map((tile) => tileNode(tile, stateOf(tile), store.setup!.effects, ink.value)))
})

tileCarrier.onDrop(() => {
  const { symbol, at, from, isOver } = aim.value!
  const { symbols } = phrase.value
  if (from === undefined) return isOver ? store.add(symbol, at) : undefined
  const rest = symbols.toSpliced(from, 1)
  store.arrange(isOver ? placed(symbol, rest, at !== undefined && at > from ? at - 1 : at) : rest)
})

const hovered = shallowRef<Tile>()

function tileUnder(event: MouseEvent): Tile | undefined {
  const spot = spotOnRow(event)
  return spot && tileAt(row.value, spot)
}

function onPress(event: PointerEvent) {
  const tile = tileUnder(event)
  if (tile?.symbol) tileCarrier.pickUp(event, { symbol: tile.symbol, index: tile.index })
  else if (tile && event.button === 0) {
    // The press would otherwise take the focus back.
    event.preventDefault()
    void slotClicks.trigger(tile.part)
  }
}

function onDoubleClick(event: MouseEvent) {
  const tile = tileUnder(event)
  if (tile?.symbol) store.arrange(phrase.value.symbols.toSpliced(tile.index, 1))
}
</script>

<template>
  <div
    ref="host"
    class="host"
    :style="{ height: `${row.height}px`, cursor: hovered && (hovered.symbol ? 'grab' : 'pointer') }"
    role="img"
    aria-label="The phrase as tiles. The text below says the same."
    data-testid="phrase-canvas"
    @pointerdown="onPress"
    @pointermove="hovered = tileUnder($event)"
    @dblclick="onDoubleClick"
  >
    <CarriedChip v-if="aim" :at="aim.pointer">
      <WardGlyph class="good" :symbol="aim.symbol" :effects="store.setup!.effects" />
      <DropCaption
        :caption="`${aim.from !== undefined && !aim.isOver ? 'Remove ' : ''}${captionOf(aim.symbol, store.setup!.effects)}`"
        :objection="aim.objection?.message"
      />
    </CarriedChip>
  </div>
</template>

<style scoped>
.host {
  position: relative;
  flex: none;
  overflow: hidden;
  touch-action: none;
}
</style>
