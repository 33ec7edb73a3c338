import { useEventListener } from '@vueuse/core'
import type { Stage } from 'konva/lib/Stage'
import { computed, shallowRef, watchEffect, type Ref } from 'vue'
import { followDrag, spotIn } from './drag'
import { between, isInside, type Bounds, type Spot } from './geometry'
import { useEased } from './eased'
import { fitted, toPicture, zoomed, type Viewport } from './viewport'

interface Frame {
  stage: Stage
  width: Ref<number>
  height: Ref<number>
}

/** Pan and zoom. The view keeps everything fitted until the GM moves it, and again once he asks for a fit. */
export function useCamera(
  host: Readonly<Ref<HTMLElement | null>>,
  { stage, width, height }: Frame,
  bounds: () => Bounds,
) {
  const held = shallowRef<Viewport>()
  const target = computed(() => ({
    ...(held.value ?? fitted(bounds(), width.value, height.value)),
    size: width.value * height.value,
  }))
  const view = useEased(
    () => target.value,
    (from, to, share) => ({ ...to, ...between(from, to, share), scale: from.scale + (to.scale - from.scale) * share }),
    (from, to) => !held.value && from.size === to.size,
  )
  watchEffect(() =>
    stage.setAttrs({ x: view.value.x, y: view.value.y, scaleX: view.value.scale, scaleY: view.value.scale }),
  )

  function zoom(factor: number, about: Spot = { x: width.value / 2, y: height.value / 2 }) {
    held.value = zoomed(view.value, factor, about)
  }

  function pan(press: PointerEvent, click?: () => void) {
    const start = view.value
    const move = ({ x, y }: Spot) =>
      (held.value = { ...start, x: start.x + x - press.clientX, y: start.y + y - press.clientY })
    followDrag(press, { move, click })
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault()
    // A pinch arrives as a wheel with Ctrl held, in much smaller steps.
    zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015)), spotIn(host.value!, event))
  }
  useEventListener(host, 'wheel', onWheel, { passive: false })

  return {
    view,
    zoom,
    pan,
    fit: () => void (held.value = undefined),
    /** Centres the view on the first of these, unless one of them is in view already. */
    reveal(spots: readonly Spot[]) {
      const { scale } = view.value
      const [near, far] = [
        toPicture(view.value, { x: 0, y: 0 }),
        toPicture(view.value, { x: width.value, y: height.value }),
      ]
      if (!held.value) return
      const isSeen = spots.some((spot) => isInside({ left: near.x, top: near.y, right: far.x, bottom: far.y }, spot))
      if (isSeen) return
      held.value = { scale, x: width.value / 2 - spots[0]!.x * scale, y: height.value / 2 - spots[0]!.y * scale }
    },
    /** Stops the view from following the picture. */
    hold: () => void (held.value = view.value),
    /** The picture position under a window position, if that is over the canvas. */
    spotAt(at: Spot): Spot | undefined {
      const inside = host.value && spotIn(host.value, at)
      return inside ? toPicture(view.value, inside) : undefined
    },
  }
}

export type Camera = ReturnType<typeof useCamera>
