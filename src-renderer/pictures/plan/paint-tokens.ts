// A place is square, an item a diamond and a creature round; a ward's rim and stroke say what state it is in.
import { percent } from '#engine/base/words'
import type { Brush, Stroke } from '../../canvas/brush'
import type { Spot } from '../../canvas/geometry'
import { GLYPH_GRID } from '../glyphs/glyph'
import { ICON_GRID, ICONS, sortOf } from './icons'
import type { WardLook, PlanPicture, WardMark } from './picture'
import { keySpotOf, SIZES, type Badge, type PlanToken } from './tokens'

const STRUCK_OUT = 'M-11 11L11-11'
const CHEVRON = 'M-1.5-4L2 0L-1.5 4'

export function paintOutline(brush: Brush, token: PlanToken, radius: number, style: Stroke): void {
  switch (token.thing.kind) {
    case 'place':
      return brush.box(token, radius - 1, radius - 1, 4, style)
    case 'creature':
      return brush.circle(token, radius, style)
    case 'item':
      return brush.diamond(token, radius * 1.25, style)
  }
}

function paintPath(brush: Brush, path: string, { x, y }: Spot, size: number, grid: number, style: Stroke): void {
  brush.path(path, { x: x - size / 2, y: y - size / 2 }, size / grid, style)
}

export function paintToken(brush: Brush, token: PlanToken): void {
  const { ink } = brush
  const { thing, radius } = token
  const isIntruder = thing.role === 'intruder'
  const stroke = isIntruder ? ink.danger : thing.kind === 'creature' ? ink.energy : ink.muted
  const fill = isIntruder ? ink.dangerWash : thing.kind === 'creature' ? ink.energyWash : ink.raised
  paintOutline(brush, token, radius, { fill, stroke, dash: thing.record.hidden ? [3, 3] : undefined })
  const size = radius * (thing.kind === 'item' ? 1.2 : 1.4)
  paintPath(brush, ICONS[sortOf(thing)], token, size, ICON_GRID, { stroke: ink.text, width: 1.7 })
}

export function paintBadge(brush: Brush, badge: Badge, { glyph, look, chance }: WardMark): void {
  const { ink } = brush
  const { x, y, ward, follows } = badge
  const radius = SIZES.badge
  const colors: Record<WardLook, [string, string]> = {
    drawn: [ink.muted, ink.ground],
    empowered: ward.action === 'protection-from' ? [ink.energy, ink.energyWash] : [ink.ward, ink.wardWash],
    spent: [ink.muted, ink.ground],
    faulty: [ink.danger, ink.dangerWash],
    firing: [ink.ground, ink.danger],
  }
  const [color, fill] = colors[look]

  brush.box(badge, radius, radius, 6, { fill, stroke: color, width: 1, dash: look === 'drawn' ? [3, 2] : undefined })
  brush.faded(look === 'spent' ? 0.45 : 1, () =>
    paintPath(brush, glyph, badge, 25, GLYPH_GRID, { stroke: color, width: 2.8 }),
  )
  if (look === 'spent') brush.path(STRUCK_OUT, badge, 1, { stroke: ink.muted })
  if (follows) brush.path(CHEVRON, { x: x - SIZES.badgeGap / 2, y }, 1, { stroke: ink.text })

  const corner = look === 'faulty' ? '!' : ward.number
  if (corner !== undefined) {
    const at = { x: x - radius + 2, y: y + radius - 2 }
    brush.circle(at, 7, { fill: look === 'faulty' ? ink.danger : ink.text })
    brush.text(String(corner), { x: at.x, y: at.y + 0.5 }, { color: ink.ground, size: 9.5, isBold: true })
  }
  if (chance) {
    const rough = chance > 0.01 && chance < 0.99 ? Math.round(chance * 100) / 100 : chance
    brush.text(percent(rough), { x, y: y - radius - 8 }, { color: ink.text, size: 10.5, isBold: true, hasHalo: true })
  }
}

/** Beside a token, or in place of a dot. */
export function paintKey(brush: Brush, token: PlanToken, key: string, { isCrowded }: PlanPicture): void {
  const at = isCrowded ? token : keySpotOf(token)
  brush.pill(key, at, { color: brush.ink.ground, size: isCrowded ? 9 : 12, isBold: true }, { fill: brush.ink.text })
}
