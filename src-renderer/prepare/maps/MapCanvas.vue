<script setup lang="ts">
import { computed } from 'vue'
import { removeLine } from '#engine/ley/map-edits'
import type { Point } from '#engine/base/fields'
import type { LeyMap } from '#engine/campaign/records/ley-map'
import { capitalised } from '#engine/base/words'
import { isAtSuperNexus } from '#engine/ley/zone'
import { useEditor } from '../../state/editor'
import { useCanvas } from '../../canvas/canvas'
import CanvasFrame from '../../canvas/CanvasFrame.vue'
import { useStoredImage } from '../../canvas/stored-image'
import { offerActions } from '../../ui/actions'
import { useRitual } from '../rituals/ritual-store'
import { sheetOf, type MapPicture } from '../../pictures/map/picture'
import { useLeyMap } from './map-store'
import { paintMap, paintPin } from '../../pictures/map/paint-map'
import { useMapGestures } from './use-map-gestures'

const WAITING_PIN: Point = [550, 130]
const MARGIN = 50

const props = defineProps<{ map: LeyMap }>()

const [store, maps] = [useRitual(), useLeyMap()]
const image = useStoredImage(computed(() => props.map.image))
const canvas = useCanvas(() => {
  const { right, bottom } = sheetOf(image.value)
  return { left: -MARGIN, top: -MARGIN, right: right + MARGIN, bottom: bottom + MARGIN }
})

/** L2 has no zone for a super-nexus, though it doubles the draw. */
const zone = computed(() =>
  isAtSuperNexus(store.setup!.place) ? 'at a super-nexus' : (store.verdict?.boost.zone ?? ''),
)

const picture = computed((): MapPicture => ({
  map: props.map,
  image: image.value,
  nexuses: maps.nexuses,
  selected: maps.line,
  rules: store.setup!.rules,
  pin: maps.pin
    ? { at: maps.pin, isPlaced: true, label: capitalised(zone.value) }
    : { at: WAITING_PIN, isPlaced: false, label: 'Drag me into place' },
}))
canvas.addLayer('map', () => picture.value, paintMap)
canvas.addLayer('pin', () => picture.value.pin, paintPin)
useMapGestures(canvas, picture)

offerActions([
  {
    menu: 'Edit',
    group: 'map',
    id: 'delete-line',
    label: 'Delete the ley line',
    accelerator: 'Delete',
    isEnabled: () => maps.line !== undefined,
    run: () => useEditor().perform(removeLine(props.map.id, maps.line!.id)),
  },
])
</script>

<template>
  <CanvasFrame
    :canvas
    :legend="maps.tool === 'draw' ? 'Drag to draw a ley line.' : undefined"
    label="The ley map. The panel beside it lists the same lines and nexuses."
    fit-label="Fit the map"
  />
</template>
