import { computed, type Ref } from 'vue'
import type { Camera } from '../../../canvas/camera'
import { isInside, type Spot } from '../../../canvas/geometry'
import { useNudging } from '../../../canvas/nudge'
import { useSelectionBox } from '../../../canvas/selection-box'
import type { Load } from '#engine/ritual/drops'
import { offerZone, place, sourceCarrier } from '../placing'
import { useRitual } from '../ritual-store'
import { targetAt, tokenAt, type CirclePicture, type CircleToken } from '../../../pictures/circle/picture'

/** Selecting, carrying and nudging tokens. `jump` makes the next change of layout instant. */
export function useGestures(picture: Readonly<Ref<CirclePicture>>, camera: Camera, jump: () => void) {
  const store = useRitual()
  // By key, since the picture may be a verdict behind; and unchanged if it can be, since a change repaints the rings.
  const selected = computed<CircleToken[]>((last) => {
    const keys = new Set(Array.from(store.selected, ({ key }) => key))
    const tokens = picture.value.tokens.filter(({ stand }) => keys.has(stand.key))
    return last?.length === tokens.length && tokens.every((token, i) => token === last[i]) ? last : tokens
  })

  function tokenUnder(event: MouseEvent) {
    const spot = camera.spotAt(event)
    return spot && tokenAt(picture.value, spot)
  }

  const loadsAround = (held: CircleToken): Load[] =>
    [...new Set([held, ...selected.value])].map(({ stand, x, y }) => {
      return { source: stand.source, stand, offset: { x: x - held.x, y: y - held.y } }
    })

  /** A token must stay where the GM has put it, so the view stops following the picture. */
  function stayPut() {
    camera.hold()
    jump()
  }

  offerZone({
    targetAt(at, loads) {
      const spot = camera.spotAt(at)
      return spot && targetAt(picture.value, spot, new Set(loads.map(({ stand }) => stand)))
    },
    beforeDrop: ({ kind }) => kind === 'floor' && stayPut(),
  })

  const { box, dragBox } = useSelectionBox(camera.spotAt, (bounds) => {
    const caught = picture.value.tokens.filter((token) => isInside(bounds, token))
    store.selectAll(new Set([...store.selected, ...caught.map(({ stand }) => stand)]))
  })

  function onPress(event: PointerEvent) {
    if (event.button === 1) return camera.pan(event)
    const token = tokenUnder(event)
    if (event.shiftKey && event.button === 0) return token ? store.toggle(token.stand) : dragBox(event)
    if (!token) return event.button === 0 ? camera.pan(event, () => store.select()) : undefined
    if (!selected.value.includes(token)) store.select(token.stand)
    sourceCarrier.pickUp(event, loadsAround(token), () => store.select(token.stand))
  }

  const nudging = useNudging(() => store.picks)

  function nudge(by: Spot) {
    const [first] = selected.value
    if (!first) return
    stayPut()
    place(loadsAround(first), { kind: 'floor', at: { x: first.x + by.x, y: first.y + by.y } }, nudging.value)
  }

  return { selected, box, tokenUnder, onPress, nudge }
}
