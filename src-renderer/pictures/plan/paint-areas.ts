// W7: each area's wash, which goes under the walls, and its rim and label, which go over them.
import { distanceText } from '#engine/base/words'
import type { SiteWard } from '#engine/site/wards'
import { isAlarm } from '#engine/rules/ward-symbols'
import type { Brush, Stroke } from '../../canvas/brush'
import { boundsOf, type Spot } from '../../canvas/geometry'
import type { TakenSpace } from './taken-space'
import type { PlanPicture } from './picture'
import { confinedOutline, spotOf } from './shapes'

const MOST_LABELLED = 12
const FAINTEST_WASH = 0.08
const LABEL = { height: 19, padding: 6, mostSteps: 12 }

export interface DrawnArea {
  ward: SiteWard
  /** Stands out from the rest, as the one selected or the one firing. */
  isProminent: boolean
  isLive: boolean
  colors: { stroke: string; fill: string }
  /** Where its label may go, the best first: up from the top of a circle, or down from the top of a room. */
  labelSpots: Spot[]
  trace(style: Stroke): void
}

const stepsFrom = (x: number, y: number, way: 1 | -1): Spot[] =>
  Array.from({ length: LABEL.mostSteps }, (_, i) => ({ x, y: y + way * i * LABEL.height }))

export function areasOf(brush: Brush, { wards, marks, focus, pixelsPerFoot }: PlanPicture): DrawnArea[] {
  const { ink } = brush
  return wards.flatMap((ward) => {
    const { area, action } = ward
    if (!area) return []
    const outlines = area.rooms
      .map((room) => confinedOutline(area, room).map((at) => spotOf(at, pixelsPerFoot)))
      .filter(({ length }) => length > 0)
    if (area.rooms.length > 0 && outlines.length === 0) return []
    const [centre, radius] = [spotOf(area.centre, pixelsPerFoot), area.radiusFeet * pixelsPerFoot]
    const box = outlines[0] && boundsOf(outlines[0])

    const { look } = marks[ward.index]!
    const isHarmless = action === 'protection-from' || isAlarm(action)
    const [stroke, fill] = isHarmless ? [ink.energy, ink.energyWash] : [ink.ward, ink.wardWash]
    const resting = { stroke: look === 'empowered' ? stroke : ink.muted, fill }
    return {
      ward,
      isProminent: ward === focus || look === 'firing',
      isLive: look === 'empowered',
      colors: look === 'firing' ? { stroke: ink.danger, fill: ink.dangerWash } : resting,
      labelSpots: box
        ? stepsFrom((box.left + box.right) / 2, box.top + 17, 1)
        : stepsFrom(centre.x, centre.y - radius, -1),
      trace: (style) =>
        box
          ? outlines.forEach((corners) => brush.line([...corners, corners[0]!], style))
          : brush.circle(centre, radius, style),
    }
  })
}

export function paintWashes(brush: Brush, areas: DrawnArea[], { focus }: PlanPicture): void {
  const usual = focus ? 0 : 0.9 / Math.max(2, areas.length)
  for (const { isProminent, isLive, colors, trace } of areas) {
    const strength = isProminent ? 0.7 : isLive ? usual : 0
    if (strength > FAINTEST_WASH) brush.faded(strength, () => trace({ fill: colors.fill }))
  }
}

/** An alarm's rim is dotted, a protection's whole and a blast's dashed, so that color is never the only signal. */
function dashOf({ action }: SiteWard): number[] | undefined {
  if (action === 'protection-from') return undefined
  return isAlarm(action) ? [2, 5] : [9, 5]
}

const isBusy = (areas: DrawnArea[], { focus, isCrowded }: PlanPicture): boolean =>
  focus !== undefined || isCrowded || areas.length > MOST_LABELLED

/** Rims that matter less are thinner, and not fainter, so that they print in black and white. */
export function paintRims(brush: Brush, areas: DrawnArea[], picture: PlanPicture): void {
  for (const { ward, isProminent, isLive, colors, trace } of areas) {
    const width = isProminent ? 2.5 : isLive && !isBusy(areas, picture) ? 1.75 : 0.75
    trace({ stroke: colors.stroke, dash: dashOf(ward), width })
  }
}

export function paintAreaLabels(brush: Brush, areas: DrawnArea[], picture: PlanPicture, taken: TakenSpace): void {
  for (const { ward, colors, labelSpots } of areas.filter(
    ({ isProminent }) => isProminent || !isBusy(areas, picture),
  )) {
    const lettering = { color: colors.stroke, size: 11 }
    const words = `${brush.shortened(ward.name, 130, lettering)} · ${distanceText(ward.area!.radiusFeet, picture)}`
    const at = taken.claim(labelSpots, brush.widthOf(words, lettering) / 2 + LABEL.padding, LABEL.height / 2)
    brush.pill(words, at, lettering, { fill: brush.ink.ground, stroke: colors.stroke })
  }
}
