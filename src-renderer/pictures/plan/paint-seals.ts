// A ward's rim and stroke say what state it is in, so that color is never the only signal.
import { percent } from '#engine/base/words'
import type { Brush, Stroke } from '../../canvas/brush'
import { boundsOf, type Spot } from '../../canvas/geometry'
import { GLYPH_GRID } from '../glyphs/glyph'
import { paintMark } from './paint-figures'
import type { PlanPicture, WardLook, WardMark } from './picture'
import { SIZES, type Badge, type Seal } from './seals'
import { middleOf } from './shapes'
import type { PlanToken } from './tokens'

const STRUCK_OUT = 'M-9 9L9-9'
const CHEVRON = 'M-1.5-4L2 0L-1.5 4'
const PAPER_SEAL = 10.5
/** From a seal's middle to those of its key letter and its count. */
const CORNER = 12

function penOf({ ink }: Brush, look: WardLook): Required<Pick<Stroke, 'stroke' | 'fill'>> & Stroke {
  switch (look) {
    case 'empowered':
      return { stroke: ink.ward, fill: ink.wardWash }
    case 'drawn':
      return { stroke: ink.ward, fill: ink.raised, dash: [3, 2] }
    case 'spent':
      return { stroke: ink.muted, fill: ink.raised }
    case 'faulty':
      return { stroke: ink.danger, fill: ink.dangerWash }
    case 'firing':
      return { stroke: ink.ground, fill: ink.danger }
  }
}

/** A few letters in a small disc, which stretches to hold more. */
function paintTag(brush: Brush, words: string, at: Spot, radius: number, color: string, style: Stroke, size = 12) {
  const lettering = { color, size, isBold: true }
  brush.box(at, Math.max(radius, brush.widthOf(words, lettering) / 2 + 3), radius, radius, { width: 1, ...style })
  brush.text(words, { x: at.x, y: at.y + 0.5 }, lettering)
}

export function paintSeal(brush: Brush, { seal, badges, y }: PlanToken, { marks, isOnPaper }: PlanPicture): void {
  if (!seal) return
  const { ink } = brush
  if (isOnPaper) return paintPaperSeal(brush, seal, marks[seal.lead.index]!)
  if (seal.isOpen) {
    const plate = boundsOf(badges, { x: SIZES.reach, y: SIZES.reach })
    const [halfWidth, halfHeight] = [(plate.right - plate.left) / 2, (plate.bottom - plate.top) / 2]
    brush.box(middleOf(plate), halfWidth, halfHeight, SIZES.reach, { fill: ink.raised, stroke: ink.ward, width: 1 })
  }
  for (const badge of badges) paintBadge(brush, badge, marks[badge.ward.index]!, seal.isOpen)
  // The letter is on the side away from the thing, which it would otherwise cover.
  const away = seal.isOpen ? -1 : Math.sign(seal.y - y)
  const { left, top } = boundsOf(badges)
  paintTag(brush, seal.key, { x: left - CORNER, y: top + away * (CORNER - 1) }, 8, ink.ground, { fill: ink.ward })
  if (seal.isOpen || seal.wards.length === 1) return
  const isAtFault = seal.wards.some(({ status }) => status === 'faulty')
  const color = isAtFault ? ink.danger : ink.ward
  const words = `${seal.wards.length}${isAtFault ? '!' : ''}`
  paintTag(brush, words, { x: seal.x + CORNER, y: seal.y - away * (CORNER - 2) }, 7.5, color, {
    fill: ink.raised,
    stroke: color,
  })
}

/** The letter is what a GM looks for on paper. A seal is hollow if none of its wards is at work. */
function paintPaperSeal(brush: Brush, seal: Seal, { look }: WardMark): void {
  const { ward, ground } = brush.ink
  brush.circle(seal, PAPER_SEAL + 1.5, { fill: ground })
  if (look === 'empowered') paintTag(brush, seal.key, seal, PAPER_SEAL, ground, { fill: ward, stroke: ward }, 13)
  else paintTag(brush, seal.key, seal, PAPER_SEAL, ward, { ...penOf(brush, look), width: 1.4 }, 13)
  if (seal.wards.length === 1) return
  const at = { x: seal.x + PAPER_SEAL, y: seal.y + PAPER_SEAL - 2 }
  paintTag(brush, String(seal.wards.length), at, 6, ward, { fill: ground, stroke: ward }, 9.5)
}

function paintBadge(brush: Brush, badge: Badge, { glyph, look, chance }: WardMark, isOpen: boolean): void {
  const { ink } = brush
  const { x, y, ward, follows } = badge
  const pen = penOf(brush, look)
  brush.circle(badge, SIZES.seal, pen)
  brush.faded(look === 'spent' ? 0.45 : 1, () =>
    paintMark(brush, glyph, badge, 23, GLYPH_GRID, { stroke: pen.stroke, width: 2.8 }),
  )
  if (look === 'spent') brush.path(STRUCK_OUT, badge, 1, { stroke: ink.muted })
  if (follows) brush.path(CHEVRON, { x: x - SIZES.badgeGap / 2, y }, 1, { stroke: ink.text })

  const corner = look === 'faulty' ? '!' : isOpen ? ward.number : undefined
  if (corner !== undefined) {
    const at = { x: x - CORNER + 2, y: y + CORNER - 1 }
    paintTag(brush, String(corner), at, 7.5, ink.ground, { fill: look === 'faulty' ? ink.danger : ink.text })
  }
  if (chance) {
    const rough = chance > 0.01 && chance < 0.99 ? Math.round(chance * 100) / 100 : chance
    brush.text(percent(rough), { x: x + 6, y: y - SIZES.reach - 7 }, { color: ink.text, isBold: true, hasHalo: true })
  }
}
