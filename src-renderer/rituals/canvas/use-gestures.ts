import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Camera } from '../../canvas/camera'
import { followDrag, type Spot } from '../../canvas/drag'
import { boundsOf, isInside, type Bounds } from '../../canvas/viewport'
import type { Load } from '../drops'
import { offerZone, place, sourceCarrier } from '../placing'
import { useRitual } from '../ritual-store'
import { targetAt, tokenAt, type Scene, type Token } from './scene'

/** Selecting, carrying and nudging tokens. `jump` makes the next change of layout instant. */
export function useGestures(scene: Readonly<Ref<Scene>>, camera: Camera, jump: () => void) {
  const store = useRitual()
  const selected = computed(() => scene.value.tokens.filter(({ stand }) => store.selected.has(stand)))
  const box = shallowRef<Bounds>()

  function tokenUnder(event: MouseEvent) {
    const spot = camera.sceneSpotAt(event)
    return spot && tokenAt(scene.value, spot)
  }

  const loadsAround = (held: Token): Load[] =>
    [...new Set([held, ...selected.value])].map(({ stand, x, y }) => {
      return { source: stand.source, stand, offset: { x: x - held.x, y: y - held.y } }
    })

  /** A token must stay where the GM has put it, so the view stops following the scene. */
  function stayPut() {
    camera.hold()
    jump()
  }

  offerZone({
    targetAt(at, loads) {
      const spot = camera.sceneSpotAt(at)
      return spot && targetAt(scene.value, spot, new Set(loads.map(({ stand }) => stand)))
    },
    beforeDrop: ({ kind }) => kind === 'floor' && stayPut(),
  })

  function selectByBox(press: PointerEvent) {
    const [corner, before] = [camera.sceneSpotAt(press)!, store.selected]
    followDrag(press, {
      move(at) {
        const opposite = camera.sceneSpotAt(at)
        if (opposite) box.value = boundsOf([corner, opposite], { x: 0, y: 0 })
      },
      drop() {
        const caught = scene.value.tokens.filter((token) => box.value && isInside(box.value, token))
        store.selectAll(new Set([...before, ...caught.map(({ stand }) => stand)]))
      },
      end: () => (box.value = undefined),
    })
  }

  function onPress(event: PointerEvent) {
    if (event.button === 1) return camera.pan(event)
    const token = tokenUnder(event)
    if (event.shiftKey && event.button === 0) return token ? store.toggle(token.stand) : selectByBox(event)
    if (!token) return event.button === 0 ? camera.pan(event, () => store.select()) : undefined
    if (!store.selected.has(token.stand)) store.select(token.stand)
    sourceCarrier.pickUp(event, loadsAround(token), () => store.select(token.stand))
  }

  // A run of nudges to one selection is one undo step.
  let nudging = Symbol()
  watch(
    () => store.picks,
    () => (nudging = Symbol()),
  )

  function nudge(by: Spot) {
    const [first] = selected.value
    if (!first) return
    stayPut()
    place(loadsAround(first), { kind: 'floor', at: { x: first.x + by.x, y: first.y + by.y } }, nudging)
  }

  return { selected, box, tokenUnder, onPress, nudge }
}
