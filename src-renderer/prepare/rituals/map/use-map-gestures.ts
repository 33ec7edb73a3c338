import type { Ref } from 'vue'
import { addLine, markNexus, moveLine, pinRitual } from '#engine/ley/map-edits'
import type { Point } from '#engine/base/fields'
import { useEditor } from '../../../state/editor'
import type { Camera } from '../../../canvas/camera'
import type { Spot } from '../../../canvas/geometry'
import { dragEdit } from '../../../state/drag-edit'
import { useRitual } from '../ritual-store'
import { partAt, pointOf, snapped, type MapPicture } from '../../../pictures/map/picture'
import { useLeyMap } from './map-store'

const REACH_PIXELS = 10
const SNAP_PIXELS = 6

/** Drawing and moving lines, marking nexuses, and dragging the ritual's pin. */
export function useMapGestures(picture: Readonly<Ref<MapPicture>>, camera: Camera) {
  const [editor, store, maps] = [useEditor(), useRitual(), useLeyMap()]
  const unitsIn = (pixels: number) => pixels / camera.view.value.scale

  function handleUnder(event: PointerEvent) {
    const spot = camera.spotAt(event)
    return spot && partAt(picture.value, pointOf(spot), unitsIn(REACH_PIXELS))
  }

  function onPress(press: PointerEvent) {
    if (press.button !== 0) return press.button === 1 ? camera.pan(press) : undefined
    const { map, nexuses, pin } = picture.value
    const start = pointOf(camera.spotAt(press)!)
    const handle = handleUnder(press)
    const snap = (point: Point, lines = map.lines, to = nexuses) => snapped(point, lines, to, unitsIn(SNAP_PIXELS))

    /** `editFor` is given a way to move any point as far as the pointer has gone. */
    const drag = (editFor: (moved: (point: Point) => Point) => ReturnType<typeof moveLine>, click?: () => void) =>
      dragEdit(
        press,
        (at: Spot) => {
          const spot = camera.spotAt(at)
          return spot && editFor(([x, y]) => pointOf({ x: x + spot.x - start[0], y: y + spot.y - start[1] }))
        },
        click,
      )

    if (handle?.kind === 'pin') return drag((moved) => pinRitual(store.ritual!.id, map.id, snap(moved(pin.at))))
    const mark =
      handle?.kind === 'nexus'
        ? () => editor.perform(markNexus(map.id, handle.nexus, !handle.nexus.isSuper))
        : undefined
    if (maps.tool === 'draw') return drag((moved) => addLine(map, snap(start), snap(moved(start))), mark)
    if (!handle || handle.kind === 'nexus') return camera.pan(press, mark ?? (() => maps.selectLine()))

    const { line } = handle
    maps.selectLine(line.id)
    if (handle.kind === 'line')
      return drag((moved) => moveLine(map.id, line.id, { from: moved(line.from), to: moved(line.to) }))
    const others = map.lines.filter((other) => other !== line)
    drag((moved) => moveLine(map.id, line.id, { [handle.end]: snap(moved(line[handle.end]), others, []) }))
  }

  return { handleUnder, onPress }
}
