// The tidy layout: rings around the circle, with each pyramid fanning outward and the altar at the bottom.
import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy'
import type { Token } from '#engine/ritual/tokens'
import type { Spot } from '../../canvas/geometry'
import type { Branch, RitualTree } from './tree'

export const CIRCLE_RADIUS = 92
export const CENTRE: Spot = { x: 0, y: 0 }

const FIRST_RING = 205
const RING_GAP = 135
/** Along a ring, enough for a name under each token. */
const SPACING = 122
/** More leaves than this under one receiver stand in several rows. */
const ONE_ROW = 14
const TURN = 2 * Math.PI

type Node = HierarchyPointNode<Branch>

export interface CircleLayout {
  altar: Spot
  spots: Map<Token, Spot>
}

export function layOut({ circle, altar, leader }: RitualTree): CircleLayout {
  const root = hierarchy<Branch>({ children: [altar, ...circle.children] }, inRows)
  const ringAt = (first: number, depth: number) => first + (depth - 1) * RING_GAP

  /** Lays the tree out with `x` as an angle, and gives the angle that it needs in all. */
  function spread(first: number): number {
    tree<Branch>()
      .nodeSize([1, 1])
      .separation((a) => SPACING / ringAt(first, Math.max(1, a.depth)))(root)
    const angles = root.leaves().map(({ x }) => x!)
    return angles.reduce((a, b) => Math.max(a, b)) - angles.reduce((a, b) => Math.min(a, b)) + SPACING / first
  }

  // A crowded tree first moves its rings outward and then, if that is not enough, grows as a whole.
  const first = FIRST_RING * Math.max(1, spread(FIRST_RING) / TURN)
  const needed = spread(first)
  const growth = Math.max(1, needed / TURN)
  const tops = root.children as Node[]
  const slack = Math.max(0, TURN - needed) / tops.length

  const spots = new Map<Token, Spot>(leader ? [[leader, CENTRE]] : [])
  const shifts = new Map<Node, Spot>()
  tops.forEach((top, i) =>
    top.eachBefore((node) => {
      const angle = Math.PI / 2 + (node.x - tops[0]!.x) / growth + i * slack
      const radius = ringAt(first, node.depth) * growth
      const tidy = { x: radius * Math.cos(angle), y: radius * Math.sin(angle) }
      const { token } = node.data
      // Donors follow a mage whom the GM has moved, unless he has placed them too.
      const inherited = (token && shifts.get(receiverOf(node))) ?? CENTRE
      const shift = token?.at ? { x: token.at[0] - tidy.x, y: token.at[1] - tidy.y } : inherited
      shifts.set(node, shift)
      if (token) spots.set(token, { x: tidy.x + shift.x, y: tidy.y + shift.y })
    }),
  )
  return { altar: { x: 0, y: first * growth }, spots }
}

/** A leaf that stands behind another, only to make a row. */
interface RowBranch extends Branch {
  isInRow: true
}

/** Many leaves become chains, which the tree then sets one behind another. */
function inRows({ children }: Branch): Branch[] {
  const leaves = children.filter((child) => child.token && child.children.length === 0)
  if (leaves.length <= ONE_ROW) return children

  const rows = Math.ceil(Math.sqrt(leaves.length / ONE_ROW))
  const chained = leaves.map(({ token }): RowBranch => ({ token, children: [], isInRow: true }))
  chained.forEach((leaf, i) => i % rows > 0 && chained[i - 1]!.children.push(leaf))
  const others = children.filter((child) => !child.token || child.children.length > 0)
  return [...others, ...chained.filter((_, i) => i % rows === 0)]
}

function receiverOf(node: Node): Node {
  let parent = node.parent!
  while ('isInRow' in parent.data) parent = parent.parent!
  return parent
}
