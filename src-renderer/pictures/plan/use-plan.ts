import { computed, watch, watchEffect, type Ref } from 'vue'
import type { Point } from '#engine/base/fields'
import type { SiteSetup } from '#engine/site/setup'
import { useCamera } from '../../canvas/camera'
import { boundsOf, type Spot } from '../../canvas/geometry'
import { addPaintedShape } from '../../canvas/painted-shape'
import { drawnLayer, useStage } from '../../canvas/stage'
import { useStoredImage } from '../../canvas/stored-image'
import { snapped } from './grid'
import { paintPlan } from './paint-plan'
import { extentOfPlan, planOf, type PlanOptions } from './picture'
import { spotOf } from './shapes'

/** At the camera's scale of 1. */
const PIXELS_PER_FOOT = 7
/** Room for the labels and badges of a token at the edge. */
const MARGIN_PIXELS = 62

/** A plan on a Konva stage that pans and zooms, with a second layer for whatever is drawn over it. */
export function usePlan(host: Readonly<Ref<HTMLElement | null>>, setup: () => SiteSetup, options: () => PlanOptions) {
  const [planLayer, overlayLayer] = [drawnLayer(), drawnLayer()]
  const frame = useStage(host, [planLayer, overlayLayer])
  const image = useStoredImage(computed(() => setup().site.image))
  const onCamera = (at: Point) => spotOf(at, PIXELS_PER_FOOT)

  const bounds = computed(() => {
    const spots = extentOfPlan(setup(), image.value).map(onCamera)
    const { left, top, right, bottom } = boundsOf(spots)
    const share = (pixels: number) => MARGIN_PIXELS / Math.max(MARGIN_PIXELS, pixels - 2 * MARGIN_PIXELS)
    return boundsOf(spots, {
      x: (right - left) * share(frame.width.value),
      y: (bottom - top) * share(frame.height.value),
    })
  })
  const camera = useCamera(host, frame, () => bounds.value)
  watch(image, camera.fit)
  const zoom = computed(() => camera.view.value.scale)
  const pixelsPerFoot = computed(() => zoom.value * PIXELS_PER_FOOT)

  // The picture is laid out for the zoom, so the layers undo the stage's scale.
  watchEffect(() => [planLayer, overlayLayer].forEach((layer) => layer.scale({ x: 1 / zoom.value, y: 1 / zoom.value })))
  const picture = computed(() => planOf(setup(), pixelsPerFoot.value, { ...options(), image: image.value }))
  const seen = computed(() => {
    const { x, y } = camera.view.value
    return { left: -x, top: -y, right: frame.width.value - x, bottom: frame.height.value - y }
  })
  addPaintedShape(planLayer, 'plan', () => ({ picture: picture.value, frame: seen.value }), paintPlan)

  /** The picture position under a window position, if that is over the plan. */
  function spotAt(at: Spot): Spot | undefined {
    const spot = camera.spotAt(at)
    return spot && { x: spot.x * zoom.value, y: spot.y * zoom.value }
  }

  const feetAt = ({ x, y }: Spot): Point => [x / pixelsPerFoot.value, y / pixelsPerFoot.value]
  const snap = (at: Point): Point => snapped(at, pixelsPerFoot.value, setup().units)
  const reveal = (places: Point[]) => places.length > 0 && camera.reveal(places.map(onCamera))
  return { camera, picture, overlayLayer, spotAt, feetAt, snap, reveal }
}

export type PlanCanvas = ReturnType<typeof usePlan>
