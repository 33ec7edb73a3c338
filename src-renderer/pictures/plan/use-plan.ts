import { computed, watch } from 'vue'
import type { Point } from '#engine/base/fields'
import { floorOf } from '#engine/site/floors'
import type { SiteSetup } from '#engine/site/setup'
import { useCanvas } from '../../canvas/canvas'
import { boundsOf, type Spot } from '../../canvas/geometry'
import { useStoredImage } from '../../canvas/stored-image'
import { snapped } from './grid'
import { paintPlan } from './paint-plan'
import { extentOfPlan, planOf, type PlanOptions } from './picture'
import { spotOf } from './shapes'

/** At the canvas's scale of 1. */
const PIXELS_PER_FOOT = 7
/** Room for the labels and badges of a token at the edge. */
const MARGIN_PIXELS = 62

/** A plan on a canvas. Positions in its picture are in pixels at the present zoom. A fit leaves `clearTop` pixels free. */
export function usePlan(setup: () => SiteSetup, options: () => PlanOptions, clearTop = 0) {
  const floor = computed(() => floorOf(setup().site, options()))
  const image = useStoredImage(computed(() => floor.value.image))

  function bounds(width: number, height: number) {
    const spots = extentOfPlan(setup(), image.value).map((at) => spotOf(at, PIXELS_PER_FOOT))
    const { left, top, right, bottom } = boundsOf(spots)
    const share = (pixels: number) => MARGIN_PIXELS / Math.max(MARGIN_PIXELS, pixels - 2 * MARGIN_PIXELS)
    const free = Math.max(1, height - clearTop)
    const fit = boundsOf(spots, { x: (right - left) * share(width), y: (bottom - top) * share(free) })
    return { ...fit, top: fit.top - ((fit.bottom - fit.top) * clearTop) / free }
  }
  const canvas = useCanvas(bounds, { isMagnified: false })
  watch(image, canvas.fit)

  const pixelsPerFoot = computed(() => canvas.scale.value * PIXELS_PER_FOOT)
  const picture = computed(() => planOf(setup(), pixelsPerFoot.value, { ...options(), image: image.value }))
  canvas.addLayer('plan', () => ({ picture: picture.value, frame: canvas.seen.value }), paintPlan)

  const feetAt = ({ x, y }: Spot): Point => [x / pixelsPerFoot.value, y / pixelsPerFoot.value]
  const snap = (spot: Spot): Point => snapped(feetAt(spot), pixelsPerFoot.value, setup().units)
  return { canvas, picture, feetAt, snap }
}

export type PlanCanvas = ReturnType<typeof usePlan>
