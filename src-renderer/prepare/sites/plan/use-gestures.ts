import { isInside, type Spot } from '../../../canvas/geometry'
import { ARROWS, nudgeOf, useNudging } from '../../../canvas/nudge'
import { useSelectionBox } from '../../../canvas/selection-box'
import { drop, planCarrier } from '../placing'
import { useSite } from '../site-store'
import { useReplay } from '../walk/replay-store'
import { useWalk } from '../walk/walk-store'
import { finestFeet } from '../../../pictures/plan/grid'
import { partAt, type PlanPart } from '../../../pictures/plan/tokens'
import type { PlanCanvas } from '../../../pictures/plan/use-plan'
import { useRooms } from './use-rooms'

/** What a press or a key on the plan does. */
export function useGestures(plan: PlanCanvas) {
  const { picture, camera, spotAt } = plan
  const [store, walk, replay, rooms] = [useSite(), useWalk(), useReplay(), useRooms(plan)]

  function hitUnder(at: Spot): PlanPart | undefined {
    const spot = spotAt(at)
    return spot && partAt(picture.value.tokens, spot)
  }

  const { box, dragBox } = useSelectionBox(spotAt, (bounds) => {
    const caught = picture.value.tokens.filter((token) => isInside(bounds, token))
    const things = new Set([...store.things, ...caught.map(({ thing }) => thing)])
    store.selectThings(Array.from(things, ({ id }) => id))
  })

  function pressOn({ token: { thing }, badge }: PlanPart, press: PointerEvent) {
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
    return press.shiftKey ? dragBox(press) : camera.pan(press, store.deselect)
  }

  const nudging = useNudging(() => store.selection)

  function nudge({ x, y }: Spot) {
    const { things, setup } = store
    if (things.length === 0) return
    const feet = finestFeet(setup!.units) / ARROWS.Right!.x
    camera.hold()
    drop({ kind: 'things', things }, { at: [things[0]!.at[0] + x * feet, things[0]!.at[1] + y * feet] }, nudging.value)
  }

  function onKey(event: KeyboardEvent) {
    const by = nudgeOf(event)
    if (by) return replay.frames ? replay.move(Math.sign(by.x)) : nudge(by)
    if (event.key === 'Enter') rooms.finish()
  }

  return { box, rooms, hitUnder, onPress, onKey }
}
