import type { Ref } from 'vue'
import type { Point } from '#engine/base/fields'
import type { Edit } from '#engine/campaign/edits/edit'
import { addLine, markNexus, moveLine, pinRitual } from '#engine/ley/map-edits'
import type { Canvas } from '../../canvas/canvas'
import type { Spot } from '../../canvas/geometry'
import type { Handle } from '../../canvas/surface'
import { partAt, pointOf, snapped, type MapPicture } from '../../pictures/map/picture'
import { useEditor } from '../../state/editor'
import { useRitual } from '../rituals/ritual-store'
import { useLeyMap } from './map-store'

const REACH_PIXELS = 10
const SNAP_PIXELS = 6

/** Drawing and moving lines, marking nexuses, and dragging the ritual's pin. */
export function useMapGestures(canvas: Canvas, picture: Readonly<Ref<MapPicture>>): void {
  const [editor, store, maps] = [useEditor(), useRitual(), useLeyMap()]

  function handleAt(pressed: Spot): Handle {
    const { map, nexuses, pin } = picture.value
    const start = pointOf(pressed)
    const part = partAt(picture.value, start, REACH_PIXELS / canvas.scale.value)
    const snap = (at: Point, lines = map.lines, to = nexuses) =>
      snapped(at, lines, to, SNAP_PIXELS / canvas.scale.value)

    /** `editFor` is given a way to move any point as far as the pointer has gone. */
    const dragging = (editFor: (moved: (point: Point) => Point) => Edit) => () => (at: Spot) => {
      const spot = canvas.spotAt(at)
      const edit = spot && editFor(([x, y]) => pointOf({ x: x + spot.x - start[0], y: y + spot.y - start[1] }))
      return edit && { edit, isPreviewed: true }
    }
    const draw = maps.tool === 'draw' ? dragging((moved) => addLine(map, snap(start), snap(moved(start)))) : undefined

    if (part?.kind === 'pin')
      return { cursor: 'grab', drag: dragging((moved) => pinRitual(store.ritual!.id, map.id, snap(moved(pin.at)))) }
    if (part?.kind === 'nexus') {
      const click = () => editor.perform(markNexus(map.id, part.nexus, !part.nexus.isSuper))
      return { cursor: 'pointer', click, drag: draw }
    }
    if (draw) return { cursor: 'crosshair', drag: draw }
    if (!part) return { click: () => maps.selectLine() }

    const { line } = part
    const others = map.lines.filter((other) => other !== line)
    const drag = dragging((moved) =>
      part.kind === 'line'
        ? moveLine(map.id, line.id, { from: moved(line.from), to: moved(line.to) })
        : moveLine(map.id, line.id, { [part.end]: snap(moved(line[part.end]), others, []) }),
    )
    return { cursor: 'move', select: () => maps.selectLine(line.id), drag }
  }

  canvas.listen({ handleAt })
}
