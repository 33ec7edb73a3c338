import { shallowRef, watch } from 'vue'
import { followDrag, type Spot } from '../../canvas/drag'
import { nudgeOf, ARROWS } from '../../canvas/nudge'
import { boundsOf, isInside, type Bounds } from '../../canvas/viewport'
import { planCarrier } from '../drops'
import { drop } from '../placing'
import { useSite } from '../site-store'
import { useReplay } from '../walk/replay-store'
import { useWalk } from '../walk/walk-store'
import { finestFeet } from './grid'
import { hitAt, type Hit } from './tokens'
import type { Plan } from './use-plan'
import { useRooms } from './use-rooms'

/** What a press or a key on the plan does. */
export function useGestures(plan: Plan) {
  const { scene, camera, spotAt } = plan
  const [store, walk, replay, rooms] = [useSite(), useWalk(), useReplay(), useRooms(plan)]
  const box = shallowRef<Bounds>()

  function hitUnder(at: Spot): Hit | undefined {
    const spot = spotAt(at)
    return spot && hitAt(scene.value.tokens, spot)
  }

  function selectByBox(press: PointerEvent) {
    const [corner, before] = [spotAt(press)!, store.things.map(({ id }) => id)]
    followDrag(press, {
      move: (at) => (box.value = boundsOf([corner, spotAt(at) ?? corner], { x: 0, y: 0 })),
      drop() {
        const caught = scene.value.tokens.filter((token) => isInside(box.value!, token))
        store.selectThings([...new Set([...before, ...caught.map(({ thing }) => thing.id)])])
      },
      end: () => (box.value = undefined),
    })
  }

  function pressOn({ token: { thing }, badge }: Hit, press: PointerEvent) {
    const isWalking = store.panel === 'walk' && press.button === 0
    if (badge) {
      store.select('wards', badge.ward.id)
      return planCarrier.pickUp(press, { kind: 'ward', ward: badge.ward })
    }
    if (isWalking) {
      store.deselect()
      return planCarrier.pickUp(press, { kind: 'things', things: [thing] }, () => walk.point(thing, press.shiftKey))
    }
    if (press.shiftKey) return store.toggleThing(thing.id)
    if (!store.things.includes(thing)) store.select('things', thing.id)
    const things = [...new Set([thing, ...store.things])]
    planCarrier.pickUp(press, { kind: 'things', things }, () => store.select('things', thing.id))
  }

  function onPress(press: PointerEvent) {
    if (press.button === 1 || (replay.frames && press.button === 0)) return camera.pan(press)
    if (replay.frames) return
    if (store.isOutlining) return press.button === 0 ? rooms.outline(press) : undefined
    const hit = hitUnder(press)
    if (hit) return pressOn(hit, press)
    const wall = rooms.wallAt(press)
    if (press.button !== 0) return wall ? store.select('rooms', wall.room.id) : store.deselect()
    if (wall) return rooms.grab(press, wall)
    return press.shiftKey ? selectByBox(press) : camera.pan(press, store.deselect)
  }

  // A run of nudges to one selection is one undo step.
  let nudging = Symbol()
  watch(
    () => store.selection,
    () => (nudging = Symbol()),
  )

  function nudge({ x, y }: Spot) {
    const { things, survey } = store
    if (things.length === 0) return
    const feet = finestFeet(survey!.units) / ARROWS.Right!.x
    camera.hold()
    drop({ kind: 'things', things }, { at: [things[0]!.at[0] + x * feet, things[0]!.at[1] + y * feet] }, nudging)
  }

  function onKey(event: KeyboardEvent) {
    const by = nudgeOf(event)
    if (by) return replay.frames ? replay.move(Math.sign(by.x)) : nudge(by)
    if (event.key === 'Enter') rooms.finish()
  }

  return { box, rooms, hitUnder, onPress, onKey }
}
