// The circle and the altar.
import type { Brush } from '../../canvas/brush'
import { CENTRE, CIRCLE_RADIUS } from './layout'
import { ALTAR, type CirclePicture } from './picture'

const TURN = 2 * Math.PI
const TOP = -Math.PI / 2

const onRing = (radius: number, share: number) => ({
  x: radius * Math.cos(TOP + share * TURN),
  y: radius * Math.sin(TOP + share * TURN),
})

/** Its rim fills as the energy nears the cost. */
export function paintRing(brush: Brush, { charge, hasLeader }: CirclePicture): void {
  const { ink } = brush
  const inner = CIRCLE_RADIUS - 14
  brush.circle(CENTRE, CIRCLE_RADIUS, { fill: ink.ground, stroke: ink.edge, width: 5 })
  brush.circle(CENTRE, inner, { stroke: ink.edgeStrong, width: 1 })

  const star = Array.from({ length: 8 }, (_, point) => onRing(inner, (point * 2) / 7))
  brush.line(star, { stroke: ink.edge, width: 1 })
  for (let mark = 0; mark < 28; mark++) {
    const reach = mark % 4 === 0 ? 9 : 4
    brush.line([onRing(inner, mark / 28), onRing(inner + reach, mark / 28)], { stroke: ink.edgeStrong, width: 1 })
  }
  if (charge >= 1) brush.circle(CENTRE, CIRCLE_RADIUS, { stroke: ink.energy, width: 5 })
  else brush.arc(CENTRE, CIRCLE_RADIUS, TOP, TOP + charge * TURN, { stroke: ink.ward, width: 5 })

  if (hasLeader) return
  const lettering = { color: ink.muted, size: 13, hasHalo: true }
  brush.text('Drag a mage here', { x: 0, y: -9 }, lettering)
  brush.text('to lead', { x: 0, y: 9 }, lettering)
}

export function paintAltar(brush: Brush, { altar, altarCarries }: CirclePicture): void {
  const { ink } = brush
  const stroke = altarCarries > 0 ? ink.danger : ink.edgeStrong
  const { halfWidth, halfHeight } = ALTAR
  brush.box({ x: altar.x, y: altar.y + 3 }, halfWidth - 7, halfHeight - 3, 3, { fill: ink.raised, stroke })
  brush.box({ x: altar.x, y: altar.y - halfHeight + 5 }, halfWidth, 5, 2, { fill: ink.raised, stroke })
  brush.text('Altar', { x: altar.x, y: altar.y + 6 }, { color: ink.muted, size: 16, isDisplay: true })
}
