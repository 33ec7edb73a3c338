// The stands as one tree under the circle. The canvas lays it out, and the outline lists it.
import type { Id } from '#engine/base/fields'
import { RITUAL } from '#engine/campaign/records/ritual'
import { groupBy } from '#engine/base/group-by'
import type { Stand } from '#engine/ritual/links/stands'

export interface Branch {
  /** Absent for the circle and the altar. */
  stand?: Stand
  children: Branch[]
}

export interface RitualTree {
  /** Its children are the participants, the leader's donors, and whoever reaches neither. */
  circle: Branch
  /** Its children are the sacrifices that the leader takes, by either kind of link. */
  altar: Branch
  leader: Stand | undefined
  /** The stand that takes what is given to each id. */
  receivers: Map<Id, Stand>
}

export function treeOf(stands: readonly Stand[]): RitualTree {
  const leader = stands.find(({ role }) => role === 'leader')
  const receivers = new Map(stands.toReversed().map((stand) => [stand.source.record.id, stand]))
  const branches = stands.filter((stand) => stand !== leader).map((stand) => ({ stand, children: [] as Branch[] }))
  const circle: Branch = { children: [] }
  const altar: Branch = { children: [] }

  const isAtCentre = ({ link }: Stand) => !link || link.to === RITUAL || receivers.get(link.to) === leader
  const feeding = groupBy(branches, ({ stand }) => (isAtCentre(stand) ? undefined : receivers.get(stand.link!.to)))

  const hung = new Set<Branch>()
  function hang(top: Branch, from: Branch) {
    const waiting: [Branch, Branch][] = [[top, from]]
    for (const [branch, parent] of waiting) {
      if (hung.has(branch)) continue
      hung.add(branch)
      parent.children.push(branch)
      for (const child of feeding.get(branch.stand) ?? []) waiting.push([child, branch])
    }
  }

  for (const branch of feeding.get(undefined) ?? []) hang(branch, isSacrifice(branch.stand) ? altar : circle)
  // What is left is in a loop, or hangs from one.
  for (const branch of branches) hang(branch, circle)
  return { circle, altar, leader, receivers }
}

export const isSacrifice = ({ link, source, role }: Stand): boolean =>
  role === 'linked' && link!.sacrifice && source.list === 'characters'
