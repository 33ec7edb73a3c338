// Each kind of source has its own outline, so that color is never the only signal.
import { counted, figure } from '#engine/base/words'
import type { MageFlow } from '#engine/gathering/breakdown'
import type { Brush, Stroke } from '../../canvas/brush'
import type { Spot } from '../../canvas/geometry'
import type { Ink } from '../../canvas/ink'
import type { CircleToken } from './picture'

export type TokenShape = Pick<CircleToken, 'x' | 'y' | 'kind' | 'radius' | 'mark'> &
  Partial<Pick<CircleToken, 'isSacrifice' | 'role'>>

/** Below this scale no letter could be read, and thousands of them would be slow. */
export const LETTERS_FROM_SCALE = 0.42
const MOST_PIPS = 8

function colorOf({ kind, isSacrifice }: TokenShape, ink: Ink): string {
  if (isSacrifice) return ink.danger
  return kind === 'mage' ? ink.energy : kind === 'fetish' || kind === 'prop' ? ink.ward : ink.muted
}

/** A token seen from too far off to have a shape or a halo, so those to remove are red and larger. */
export function paintDot(brush: Brush, token: CircleToken): void {
  const { ink, scale } = brush
  const radius = Math.max(token.radius + 4, (token.kind === 'person' ? 1 : 2) / scale)
  if (token.stake?.marked) brush.circle(token, radius + 1 / scale, { fill: ink.danger })
  else brush.circle(token, radius, { fill: token.stake ? ink.edgeStrong : colorOf(token, ink) })
}

export function paintToken(brush: Brush, token: TokenShape): void {
  const { ink } = brush
  const { x, y, radius, kind } = token
  const stroke = colorOf(token, ink)
  const style: Stroke = {
    fill: token.isSacrifice ? ink.dangerWash : kind === 'mage' ? ink.energyWash : ink.raised,
    stroke,
    // Never under a pixel, or it fades into the ground from afar.
    width: Math.max(1.75, 1 / brush.scale),
    dash: token.role === 'aside' ? [4, 3] : undefined,
  }

  switch (kind) {
    case 'mage':
      brush.circle(token, radius, style)
      brush.circle(token, radius - 4, { stroke, width: 0.75 })
      break
    case 'crowd':
      for (const side of [-1, 1]) brush.circle({ x: x + side * 11, y: y - 6 }, radius - 8, style)
      brush.circle({ x, y: y + 2 }, radius - 3, style)
      break
    case 'person':
      brush.circle(token, radius, style)
      break
    case 'fetish':
      brush.diamond(token, radius + 4, style)
      break
    case 'prop':
      brush.box(token, radius, radius, 4, style)
  }

  if (brush.scale < LETTERS_FROM_SCALE) return
  const size = kind === 'crowd' ? Math.min(14, 54 / token.mark.length) : radius * 0.66
  brush.text(token.mark, { x, y: y + (kind === 'crowd' ? 3 : 1) }, { color: ink.text, size, isBold: true })
}

/** A halo that grows with what is lost without the token, and cross hairs if it is among the fewest to remove. */
export function paintStake(brush: Brush, { x, y, radius, stake }: CircleToken): void {
  if (!stake) return
  const { danger } = brush.ink
  const reach = radius + 4 + 12 * stake.share
  if (stake.loss > 0) brush.faded(0.15 + 0.6 * stake.share, () => brush.circle({ x, y }, reach, { fill: danger }))
  if (stake.marked === 0) return
  for (const slope of [-1, 1]) {
    const ends = [-1, 1].map((side) => ({ x: x + side * (reach + 2), y: y + side * slope * (reach + 2) }))
    brush.line(ends, { stroke: danger, width: 3 })
  }
}

/** Letters grow as the view shrinks, up to a point, so that a fitted ritual stays readable. */
export const letterSize = (brush: Brush, size: number): number => size * Math.min(1.25, Math.max(1, 0.9 / brush.scale))

export function paintLabels(brush: Brush, token: CircleToken): void {
  const { ink } = brush
  const { x, radius, mage, role, link, stake, arrow } = token
  const [large, small] = [letterSize(brush, 13), letterSize(brush, 11.5)]
  const away = token.hasWordsAbove ? -1 : 1
  let y = token.y + away * (radius + 4 + large * 0.7)
  const nextLine = (gap = 0): Spot => ({ x, y: (y += away * (gap + small * 1.3)) })

  const lettering = { color: ink.text, size: large, hasHalo: true }
  brush.text(brush.shortened(token.name, 124, lettering), { x, y }, lettering)

  const remarks = [
    role === 'aside' && 'not linked',
    link?.pinned && 'pinned',
    token.isSacrifice && 'sacrificed',
    mage && !stake && slotsText(mage),
  ]
  const caption = remarks.filter(Boolean).join(' · ')
  if (caption) brush.text(caption, nextLine(), { color: ink.muted, size: small, hasHalo: true })

  const badge = (words: string, color: string, fill: string) =>
    brush.pill(words, nextLine(4), { color, size: small, isBold: true }, { fill })
  if (stake?.loss) badge(`−${figure(stake.loss)}`, ink.danger, ink.dangerWash)
  else if (mage?.stranded) badge(`${figure(mage.stranded)} stranded`, ink.ward, ink.wardWash)
  if (arrow?.fault) badge(arrow.fault, ink.danger, ink.dangerWash)
  if (mage && mage.slots <= MOST_PIPS) paintPips(brush, token, mage)
}

const slotsText = ({ slots, freeSlots }: MageFlow): string =>
  slots === 0 ? 'takes no donors' : freeSlots === 0 ? 'no free slot' : counted(freeSlots, 'free slot')

/** A dot on the rim for each donor slot, filled once it is taken. */
function paintPips(brush: Brush, { x, y, radius }: CircleToken, { slots, freeSlots }: MageFlow): void {
  const { ink } = brush
  for (let slot = 0; slot < slots; slot++) {
    const angle = -Math.PI / 2 + ((slot - (slots - 1) / 2) * 11) / radius
    const at = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }
    brush.circle(at, 3.75, {
      fill: slot < slots - freeSlots ? ink.energy : ink.ground,
      stroke: ink.energy,
      width: 1.25,
    })
  }
}
