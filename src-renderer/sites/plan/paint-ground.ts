// The floor: the GM's image, the grid, the rooms and each area.
import { distanceText } from '#engine/explain/words'
import type { SiteWard } from '#engine/site/wards'
import { isAlarm } from '#engine/ward/symbols'
import type { Brush } from '../../canvas/brush'
import type { Spot } from '../../canvas/drag'
import { boundsOf, type Bounds } from '../../canvas/viewport'
import { cellFeetAt } from './grid'
import type { Scene } from './scene'
import { confinedOutline } from './shapes'

const NO_MARGIN = { x: 0, y: 0 }
const MOST_LABELLED_AREAS = 12
const FAINTEST_WASH = 0.08
const LABEL_HEIGHT = 19
/** Faint enough that a white map in the dark theme, or a black one in the light, does not drown what is drawn on it. */
const IMAGE_STRENGTH = 0.35

export function paintFloor(brush: Brush, { image, pixelsPerFoot, units }: Scene, { left, top, right, bottom }: Bounds) {
  if (image) brush.faded(IMAGE_STRENGTH, () => brush.image(image.element, image.bounds))
  const cell = cellFeetAt(pixelsPerFoot, units) * pixelsPerFoot
  const rule = (from: Spot, to: Spot) => brush.line([from, to], { stroke: brush.ink.edge, width: 1 })
  brush.faded(image ? 0.3 : 0.55, () => {
    for (let x = Math.ceil(left / cell) * cell; x <= right; x += cell) rule({ x, y: top }, { x, y: bottom })
    for (let y = Math.ceil(top / cell) * cell; y <= bottom; y += cell) rule({ x: left, y }, { x: right, y })
  })
}

/** Two squares long, in the lower right corner. */
export function paintScaleBar(brush: Brush, scene: Scene, { right, bottom }: Bounds): void {
  const feet = 2 * cellFeetAt(scene.pixelsPerFoot, scene.units)
  const [end, y] = [right - 14, bottom - 12]
  const start = end - feet * scene.pixelsPerFoot
  const { muted } = brush.ink
  brush.line(
    [
      { x: start, y: y - 4 },
      { x: start, y },
      { x: end, y },
      { x: end, y: y - 4 },
    ],
    { stroke: muted },
  )
  brush.text(distanceText(feet, scene), { x: (start + end) / 2, y: y - 12 }, { color: muted, size: 11, hasHalo: true })
}

export function paintRooms(brush: Brush, { rooms, image }: Scene): void {
  const { ink } = brush
  for (const { name, corners } of rooms) {
    if (!image) brush.faded(0.45, () => brush.line(corners, { fill: ink.raised }))
    brush.line([...corners, corners[0]!], { stroke: ink.edgeStrong, width: 3 })
    const { left, right, top } = boundsOf(corners, NO_MARGIN)
    const lettering = { color: ink.muted, size: 15, isDisplay: true, hasHalo: true }
    const words = brush.shortened(name, Math.max(80, right - left), lettering)
    brush.text(words, { x: right - brush.widthOf(words, lettering) / 2, y: top - 13 }, lettering)
  }
}

/** An alarm's rim is dotted, a protection's whole and a blast's dashed, so that color is never the only signal. */
function rimOf({ action }: SiteWard, { ink }: Brush) {
  if (action === 'protection-from') return { stroke: ink.ley, fill: ink.leyWash, dash: undefined }
  return isAlarm(action)
    ? { stroke: ink.ley, fill: ink.leyWash, dash: [2, 5] }
    : { stroke: ink.candle, fill: ink.candleWash, dash: [9, 5] }
}

export function paintAreas(brush: Brush, scene: Scene): void {
  const { pixelsPerFoot, focus, marks } = scene
  const spotOf = ([x, y]: number[]): Spot => ({ x: x! * pixelsPerFoot, y: y! * pixelsPerFoot })
  const wards = scene.wards.filter(({ area }) => area)
  const labels: { ward: SiteWard; at: Spot; color: string }[] = []

  for (const ward of wards) {
    const area = ward.area!
    const { look } = marks[ward.index]!
    const isLive = look === 'empowered' || look === 'firing'
    const isProminent = ward === focus || look === 'firing'
    const rim = rimOf(ward, brush)
    const color = look === 'firing' ? brush.ink.blood : isLive ? rim.stroke : brush.ink.muted
    const [centre, radius] = [spotOf(area.centre), area.radiusFeet * pixelsPerFoot]
    const corners = area.room && confinedOutline(area).map(spotOf)
    if (corners?.length === 0) continue

    const wash = isProminent ? 0.7 : isLive && !focus ? 0.9 / Math.max(2, wards.length) : 0
    const paint = (style: Parameters<Brush['line']>[1]) =>
      corners ? brush.line([...corners, corners[0]!], style) : brush.circle(centre, radius, style)
    if (wash > FAINTEST_WASH)
      brush.faded(wash, () => paint({ fill: look === 'firing' ? brush.ink.bloodWash : rim.fill }))
    const strength = isProminent ? 1 : focus || scene.isCrowded || look === 'spent' ? 0.35 : 0.85
    brush.faded(strength, () => paint({ stroke: color, dash: rim.dash, width: isProminent ? 2.5 : 1.75 }))

    if (!isProminent && (focus || wards.length > MOST_LABELLED_AREAS)) continue
    const box = corners && boundsOf(corners, NO_MARGIN)
    const at = box ? { x: (box.left + box.right) / 2, y: box.top + 17 } : { x: centre.x, y: centre.y - radius }
    while (labels.some((other) => Math.abs(other.at.x - at.x) < 150 && Math.abs(other.at.y - at.y) < LABEL_HEIGHT))
      at.y += LABEL_HEIGHT
    labels.push({ ward, at, color })
  }

  for (const { ward, at, color } of labels) {
    const lettering = { color, size: 11 }
    const words = `${brush.shortened(ward.name, 130, lettering)} · ${distanceText(ward.area!.radiusFeet, scene)}`
    brush.pill(words, at, lettering, { fill: brush.ink.ground, stroke: color })
  }
}
