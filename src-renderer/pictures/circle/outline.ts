import type { Stand } from '#engine/ritual/links/stands'
import { treeOf, type Branch } from './tree'

export interface StandRow {
  stand: Stand
  depth: number
}

/** Each receiver, then those who give to him. */
export function outlineOf(stands: readonly Stand[]): StandRow[] {
  const { leader, circle, altar } = treeOf(stands)
  const tops = [...circle.children, ...altar.children]
  const givesToLeader = ({ stand }: Branch) => leader !== undefined && stand!.link?.to === leader.source.record.id
  const roots = [
    ...(leader ? [{ stand: leader, children: tops.filter(givesToLeader) }] : []),
    ...tops.filter((top) => !givesToLeader(top)),
  ]

  const rows: StandRow[] = []
  const waiting = roots.toReversed().map((branch) => ({ branch, depth: 0 }))
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    rows.push({ stand: next.branch.stand!, depth: next.depth })
    for (const branch of next.branch.children.toReversed()) waiting.push({ branch, depth: next.depth + 1 })
  }
  return rows
}

/** "Cultists ×56" */
export const labelOf = ({ source: { list, record }, heads }: Stand): string =>
  list === 'characters' && record.count > 1 ? `${record.name} ×${heads}` : record.name
