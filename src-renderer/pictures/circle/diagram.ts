import type { RitualSetup } from '#engine/ritual/setup'
import { tokensIn } from '#engine/ritual/tokens'
import type { Verdict } from '#engine/ritual/verdict/verdict'
import type { Diagram } from '../../canvas/diagram'
import { layOut } from './layout'
import { paintCircle } from './paint-circle'
import { boundsOfLayout, circleOf } from './picture'
import { flowsOf } from './flows'
import { treeOf } from './tree'

/** The ritual as the canvas shows it, for a sheet or a picture. */
export function diagramOf(setup: RitualSetup, verdict: Verdict): Diagram {
  const tokens = tokensIn(setup)
  const tree = treeOf(tokens)
  const layout = layOut(tree)
  const picture = circleOf(tree, layout, { flows: flowsOf(tokens, verdict), verdict })
  return { title: setup.ritual.name, bounds: boundsOfLayout(layout), paint: (brush) => paintCircle(brush, picture) }
}
