// The tokens as one tree under the circle. The canvas lays it out, and the outline lists it.
import type { Id } from '#engine/base/fields'
import { RITUAL } from '#engine/campaign/records/ritual'
import { groupBy } from '#engine/base/group-by'
import type { Token } from '#engine/ritual/tokens'

export interface Branch {
  /** Absent for the circle and the altar. */
  token?: Token
  children: Branch[]
}

export interface RitualTree {
  /** Its children are the participants, the leader's donors, and whoever reaches neither. */
  circle: Branch
  /** Its children are the sacrifices that the leader takes, by either kind of link. */
  altar: Branch
  leader: Token | undefined
  /** The token that takes what is given to each id. */
  receivers: Map<Id, Token>
}

export function treeOf(tokens: readonly Token[]): RitualTree {
  const leader = tokens.find(({ role }) => role === 'leader')
  const receivers = new Map(tokens.toReversed().map((token) => [token.source.record.id, token]))
  const branches = tokens.filter((token) => token !== leader).map((token) => ({ token, children: [] as Branch[] }))
  const circle: Branch = { children: [] }
  const altar: Branch = { children: [] }

  const isAtCentre = ({ link }: Token) => !link || link.to === RITUAL || receivers.get(link.to) === leader
  const feeding = groupBy(branches, ({ token }) => (isAtCentre(token) ? undefined : receivers.get(token.link!.to)))

  const hung = new Set<Branch>()
  function hang(top: Branch, from: Branch) {
    const waiting: [Branch, Branch][] = [[top, from]]
    for (const [branch, parent] of waiting) {
      if (hung.has(branch)) continue
      hung.add(branch)
      parent.children.push(branch)
      for (const child of feeding.get(branch.token) ?? []) waiting.push([child, branch])
    }
  }

  for (const branch of feeding.get(undefined) ?? []) hang(branch, isSacrifice(branch.token) ? altar : circle)
  // What is left is in a loop, or hangs from one.
  for (const branch of branches) hang(branch, circle)
  return { circle, altar, leader, receivers }
}

export const isSacrifice = ({ link, source, role }: Token): boolean =>
  role === 'linked' && link!.sacrifice && source.list === 'characters'
