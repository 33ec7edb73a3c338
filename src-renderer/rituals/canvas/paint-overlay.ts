// What is drawn over the scene, on its own layer, so that a drag never repaints the tokens.
import type { Brush, Stroke } from '../../canvas/brush'
import type { Bounds } from '../../canvas/viewport'
import { CENTRE, CIRCLE_RADIUS } from './layout'
import { paintFigure, type Figure } from './paint-tokens'
import { ALTAR, type Scene, type Token } from './scene'

export type Landing = Token | 'circle' | 'altar'

export interface Overlay {
  scene: Scene
  selected: Token[]
  /** While the GM drags one out to select. */
  box: Bounds | undefined
  /** Where the carried tokens would give their energy. */
  lit: Landing[]
  hovered?: { landing: Landing; isRefused: boolean }
  ghosts: Figure[]
}

export function paintOverlay(brush: Brush, { scene, selected, box, lit, hovered, ghosts }: Overlay): void {
  const { ink, scale } = brush

  function ring(landing: Landing, style: Stroke) {
    if (landing === 'circle') brush.circle(CENTRE, CIRCLE_RADIUS + 9, style)
    else if (landing === 'altar') brush.box(scene.altar, ALTAR.halfWidth + 7, ALTAR.halfHeight + 7, 8, style)
    else brush.circle(landing, landing.radius + 7, style)
  }

  if (ghosts.length === 0) for (const token of selected) ring(token, { stroke: ink.text, width: 1.5 / scale })
  for (const landing of lit) ring(landing, { stroke: ink.ley, width: 2, dash: [3, 4] })
  if (hovered) ring(hovered.landing, { stroke: hovered.isRefused ? ink.blood : ink.ley, width: 4 })
  brush.faded(0.8, () => ghosts.forEach((ghost) => paintFigure(brush, ghost)))

  if (!box) return
  const [halfWidth, halfHeight] = [(box.right - box.left) / 2, (box.bottom - box.top) / 2]
  const centre = { x: box.left + halfWidth, y: box.top + halfHeight }
  brush.faded(0.12, () => brush.box(centre, halfWidth, halfHeight, 0, { fill: ink.ley }))
  brush.box(centre, halfWidth, halfHeight, 0, { stroke: ink.ley, width: 1 / scale })
}
