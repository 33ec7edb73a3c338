// What is drawn over the picture, on its own layer, so that a drag never repaints the tokens.
import type { Brush, Stroke } from '../../canvas/brush'
import { paintSelectionBox } from '../../canvas/selection-box'
import type { Bounds } from '../../canvas/geometry'
import { CENTRE, CIRCLE_RADIUS } from './layout'
import { paintToken, type TokenShape } from './paint-tokens'
import { ALTAR, type CirclePicture, type CircleToken } from './picture'

export type Landing = CircleToken | 'circle' | 'altar'

/** What holds still during a drag. */
export interface Rings {
  picture: CirclePicture
  selected: CircleToken[]
  /** Where the carried tokens would give their energy. */
  lit: Landing[]
}

/** What follows the pointer. */
export interface CircleOverlay {
  picture: CirclePicture
  /** While the GM drags one out to select. */
  box: Bounds | undefined
  hovered?: { landing: Landing; isRefused: boolean }
  ghosts: TokenShape[]
}

const DASH = [3, 4]

function ring(brush: Brush, { altar }: CirclePicture, landing: Landing, style: Stroke): void {
  if (landing === 'circle') brush.circle(CENTRE, CIRCLE_RADIUS + 9, style)
  else if (landing === 'altar') brush.box(altar, ALTAR.halfWidth + 7, ALTAR.halfHeight + 7, 8, style)
  else if (brush.sees(landing, landing.radius + 10)) brush.circle(landing, landing.radius + 4.5, style)
}

export function paintRings(brush: Brush, { picture, selected, lit }: Rings): void {
  const { ink, scale } = brush
  for (const token of selected) ring(brush, picture, token, { stroke: ink.text, width: 1.5 / scale })
  for (const landing of lit) ring(brush, picture, landing, { stroke: ink.ley, width: 2, dash: DASH })
}

export function paintOverlay(brush: Brush, { picture, box, hovered, ghosts }: CircleOverlay): void {
  const { ink } = brush
  if (hovered) ring(brush, picture, hovered.landing, { stroke: hovered.isRefused ? ink.blood : ink.ley, width: 4 })
  brush.faded(0.8, () => ghosts.forEach((ghost) => paintToken(brush, ghost)))

  if (box) paintSelectionBox(brush, box)
}
