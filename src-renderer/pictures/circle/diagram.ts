import type { RitualSetup } from '#engine/ritual/setup'
import { tokensIn } from '#engine/ritual/tokens'
import type { Verdict } from '#engine/ritual/verdict/verdict'
import type { Diagram } from '../../canvas/diagram'
import { fitIn } from './bounds'
import { flowsOf } from './flows'
import { layOut } from './layout'
import { paintCircle, paintShapes } from './paint-circle'
import { circleOf } from './picture'
import type { Portraits } from './portraits'
import { treeOf } from './tree'

interface Frame {
  /** The pixels that it is to fit, which decide how much is lettered. */
  width?: number
  height?: number
  portraits?: Portraits
  /** A thumbnail is too small for labels. */
  isLabelled?: boolean
}

/** The ritual as the canvas shows it, for a sheet or a picture. */
export function diagramOf(setup: RitualSetup, verdict: Verdict, frame: Frame = {}): Diagram & { scale: number } {
  const { width = Infinity, height = Infinity, portraits, isLabelled = true } = frame
  const tokens = tokensIn(setup)
  const tree = treeOf(tokens)
  const layout = layOut(tree)
  const picture = circleOf(setup, tree, layout, { flows: flowsOf(tokens, verdict), verdict, portraits })
  const { bounds, scale } = fitIn(layout, width, height, 1)
  const paint = isLabelled ? paintCircle : paintShapes
  return { title: setup.ritual.name, bounds, scale, paint: (brush) => paint(brush, picture) }
}
