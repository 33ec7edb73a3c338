import { shallowRef, watch } from 'vue'
import { setField } from '#engine/campaign/edits/records'
import type { Point } from '#engine/base/fields'
import { apart } from '#engine/base/geometry'
import { feetFromWall } from '#engine/site/area'
import { useEditor } from '../../../state/editor'
import { followDrag } from '../../../canvas/drag'
import type { Spot } from '../../../canvas/geometry'
import { outlineRoom } from '../placing'
import { useSite } from '../site-store'
import { rectangle } from '../../../pictures/plan/shapes'
import type { PlanCanvas } from '../../../pictures/plan/use-plan'

const REACH_PIXELS = 8

/** Outlining a room, and dragging its corners and walls. */
export function useRooms({ picture, camera, spotAt, feetAt, snap }: PlanCanvas) {
  const [editor, store] = [useEditor(), useSite()]
  const corners = shallowRef<Point[]>([])
  /** The outline so far, up to the pointer. */
  const sketch = shallowRef<Point[]>([])
  watch(
    () => store.isOutlining,
    () => (corners.value = sketch.value = []),
  )

  const reach = () => REACH_PIXELS / picture.value.pixelsPerFoot
  function pointAt(at: Spot): Point | undefined {
    const spot = spotAt(at)
    return spot && snap(feetAt(spot))
  }

  function finish() {
    if (corners.value.length >= 3) outlineRoom(corners.value)
  }

  /** A drag makes a rectangle. A click adds a corner, and one on the first or the last closes the outline. */
  function outline(press: PointerEvent) {
    camera.hold()
    const start = pointAt(press)!
    const ends = [corners.value[0], corners.value.at(-1)]
    const addCorner = () =>
      ends.some((end) => end && apart(end, start) <= reach())
        ? finish()
        : (corners.value = sketch.value = [...corners.value, start])
    if (corners.value.length > 0) return addCorner()
    followDrag(press, {
      click: addCorner,
      move: (at) => (sketch.value = [...rectangle(start, pointAt(at) ?? start), start]),
      drop(at) {
        const end = pointAt(at)
        if (end && end[0] !== start[0] && end[1] !== start[1]) outlineRoom(rectangle(start, end))
      },
      end: () => (sketch.value = corners.value),
    })
  }

  function follow(event: PointerEvent) {
    const at = corners.value.length > 0 && pointAt(event)
    if (at) sketch.value = [...corners.value, at]
  }

  /** The room whose wall is here, and its corner if one is. */
  function wallAt(at: Spot) {
    const feet = feetAt(spotAt(at)!)
    const { rooms } = store.site!
    const isHere = ({ outline }: (typeof rooms)[number]) =>
      outline.some((to, i) => feetFromWall(feet, outline.at(i - 1)!, to) <= reach())
    const room = store.room && isHere(store.room) ? store.room : rooms.findLast(isHere)
    return room && { room, corner: room.outline.findIndex((corner) => apart(corner, feet) <= reach()) }
  }

  function grab(press: PointerEvent, { room, corner }: NonNullable<ReturnType<typeof wallAt>>) {
    const site = store.site!
    const start = pointAt(press)!
    store.select('rooms', room.id)
    followDrag(press, {
      move(at) {
        camera.hold()
        const to = pointAt(at)
        if (!to) return
        const shifted = ([x, y]: Point): Point => [x + to[0] - start[0], y + to[1] - start[1]]
        const moved = corner < 0 ? room.outline.map(shifted) : room.outline.with(corner, to)
        store.preview = setField(
          { list: 'sites', id: site.id },
          ['rooms', site.rooms.indexOf(room), 'outline'],
          moved,
          `move ${room.name}`,
        )
      },
      drop: () => store.preview && editor.perform(store.preview),
      end: () => (store.preview = undefined),
    })
  }

  return { sketch, outline, follow, finish, wallAt, grab }
}
