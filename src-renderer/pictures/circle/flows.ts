import { groupBy } from '#engine/base/group-by'
import type { LinkFlow } from '#engine/ritual/verdict/flow'
import type { Stand } from '#engine/ritual/links/stands'
import type { Verdict } from '#engine/ritual/verdict/verdict'
import type { Problem } from '#engine/campaign/problem'

export interface StandFlow extends LinkFlow {
  problems: Problem[]
}

/** By stand, not by link, so that the last answer still fits the canvas while the next is on its way. */
export function byStand<Value>(stands: readonly Stand[], atLink: (index: number) => Value): Map<string, Value> {
  return new Map(stands.flatMap(({ key, role, index }) => (role === 'linked' ? [[key, atLink(index!)] as const] : [])))
}

export function flowsOf(stands: readonly Stand[], { links, problems }: Verdict): Map<string, StandFlow> {
  const atLink = groupBy(problems, ({ link }) => link)
  return byStand(stands, (index) => ({ ...links[index]!, problems: atLink.get(index) ?? [] }))
}
