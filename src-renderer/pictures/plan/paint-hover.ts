// What is under the pointer: a thing's name, or the name of each area there.
import { counted } from '#engine/base/words'
import { clamped } from '#engine/base/arithmetic'
import type { Brush } from '../../canvas/brush'
import type { Bounds, Spot } from '../../canvas/geometry'
import { reachText } from './labels'
import { labelOf, paintLabel, rowsOf } from './lettering'
import { areaHolds, paintPointedArea } from './paint-areas'
import type { PlanArea, PlanPicture } from './picture'
import { partAt } from './tokens'

const MOST_NAMED = 5
const WIDEST = 300
/** From the pointer, and from the words to the edge of their plate. */
const [AWAY, PADDING] = [22, 6]

export interface Hover {
  picture: PlanPicture
  at: Spot
  areas: PlanArea[]
  lines: string[]
}

export function hoverAt(picture: PlanPicture, at: Spot): Hover | undefined {
  const part = partAt(picture.tokens, at)
  if (part) {
    const { token, badge } = part
    const wards = !badge ? [] : token.seal!.isOpen ? [badge.ward] : token.seal!.wards
    const areas = picture.areas.filter(({ ward }) => wards.includes(ward))
    return { picture, at, areas, lines: inBrief(badge ? wards.map(({ name }) => name) : [token.thing.name]) }
  }
  const areas = picture.areas.filter((area) => areaHolds(area, at))
  const lines = areas.map((area) => `${area.key} · ${area.ward.name} · ${reachText(area, picture)}`)
  return areas.length > 0 ? { picture, at, areas: areas.slice(0, MOST_NAMED), lines: inBrief(lines) } : undefined
}

const inBrief = (lines: string[]): string[] =>
  lines.length > MOST_NAMED + 1
    ? [...lines.slice(0, MOST_NAMED), `and ${counted(lines.length - MOST_NAMED, 'other')}`]
    : lines

export function paintHover(brush: Brush, { picture, at, areas, lines }: Hover, frame: Bounds): void {
  const { ink } = brush
  for (const area of areas) paintPointedArea(brush, area, picture)
  const label = labelOf(
    brush,
    lines.flatMap((line) => rowsOf(brush, line, WIDEST, { color: ink.text, size: 12 })),
  )
  const [halfWidth, halfHeight] = [label.halfWidth + PADDING, label.halfHeight + PADDING - 2]
  const below = at.y + AWAY + halfHeight
  const middle = {
    x: clamped(at.x + halfWidth, frame.left + halfWidth, frame.right - halfWidth),
    y: below + halfHeight > frame.bottom ? at.y - AWAY - halfHeight : below,
  }
  brush.box(middle, halfWidth, halfHeight, 6, { fill: ink.raised, stroke: ink.edgeStrong, width: 1 })
  paintLabel(brush, { ...label, ...middle })
}
