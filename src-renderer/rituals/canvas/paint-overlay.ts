// What is drawn over the scene, on its own layer, so that a drag never repaints the tokens.
import type { Brush, Stroke } from '../../canvas/brush'
import { CENTRE, CIRCLE_RADIUS } from './layout'
import { paintFigure, type Figure } from './paint-tokens'
import { ALTAR, type Scene, type Token } from './scene'

export type Landing = Token | 'circle' | 'altar'

export interface Overlay {
  scene: Scene
  selected: Token | undefined
  /** Where the carried token would give its energy. */
  lit: Landing[]
  hovered?: { landing: Landing; isRefused: boolean }
  ghost?: Figure
}

export function paintOverlay(brush: Brush, { scene, selected, lit, hovered, ghost }: Overlay): void {
  const { ink } = brush

  function ring(landing: Landing, style: Stroke) {
    if (landing === 'circle') brush.circle(CENTRE, CIRCLE_RADIUS + 9, style)
    else if (landing === 'altar') brush.box(scene.altar, ALTAR.halfWidth + 7, ALTAR.halfHeight + 7, 8, style)
    else brush.circle(landing, landing.radius + 7, style)
  }

  if (selected && !ghost) ring(selected, { stroke: ink.text, width: 1.5 })
  for (const landing of lit) ring(landing, { stroke: ink.ley, width: 2, dash: [3, 4] })
  if (hovered) ring(hovered.landing, { stroke: hovered.isRefused ? ink.blood : ink.ley, width: 4 })
  if (ghost) brush.faded(0.8, () => paintFigure(brush, ghost))
}
