// What is drawn over the picture, on its own layer, so that a drag never repaints the tokens.
import type { RitualDropTarget } from '#engine/ritual/edits/drop'
import type { Brush, Stroke } from '../../canvas/brush'
import { CENTRE, CIRCLE_RADIUS } from './layout'
import { paintToken, type TokenShape } from './paint-tokens'
import { ALTAR, type CirclePicture, type CircleToken } from './picture'

/** What holds still during a drag. */
interface Rings {
  picture: CirclePicture
  selected: CircleToken[]
  /** Where the dragged tokens would give their energy. */
  lit: RitualDropTarget[]
}

/** What follows the pointer. */
export interface CircleOverlay {
  picture: CirclePicture
  ghosts: TokenShape[]
  target?: RitualDropTarget
  isRefused?: boolean
}

function ringToken(brush: Brush, token: CircleToken, style: Stroke): void {
  if (brush.sees(token, token.radius + 10)) brush.circle(token, token.radius + 4.5, style)
}

function ringTargets(brush: Brush, { altar, tokens }: CirclePicture, targets: RitualDropTarget[], style: Stroke): void {
  const receivers = new Set<unknown>()
  for (const target of targets) {
    if (target.kind === 'circle') brush.circle(CENTRE, CIRCLE_RADIUS + 9, style)
    if (target.kind === 'altar') brush.box(altar, ALTAR.halfWidth + 7, ALTAR.halfHeight + 7, 8, style)
    if (target.kind === 'receiver') receivers.add(target.person)
  }
  if (receivers.size === 0) return
  for (const token of tokens) if (receivers.delete(token.source.record)) ringToken(brush, token, style)
}

export function paintRings(brush: Brush, { picture, selected, lit }: Rings): void {
  for (const token of selected) ringToken(brush, token, { stroke: brush.ink.text, width: 1.5 / brush.scale })
  ringTargets(brush, picture, lit, { stroke: brush.ink.energy, width: 2, dash: [3, 4] })
}

export function paintOverlay(brush: Brush, { picture, ghosts, target, isRefused }: CircleOverlay): void {
  if (target)
    ringTargets(brush, picture, [target], { stroke: isRefused ? brush.ink.danger : brush.ink.energy, width: 4 })
  brush.faded(0.8, () => ghosts.forEach((ghost) => paintToken(brush, ghost)))
}
