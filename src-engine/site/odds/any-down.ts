// T9: the exact chance that any of several goes down. One roll serves all whom a firing hits, so their fates are tied.
import { forEachOutcome } from '../../dice/distribution'
import { harmOf } from '../hit-points'
import type { Contact, IndexedSite } from '../play/indexed-site'
import type { SiteThing } from '../things'
import { damageGroupsIn } from './damage'
import { overEveryWay, type Firing } from './ways'

/** In entries of a table written. */
const WORK_BUDGET = 200_000

/** The chance of each set of wounds that leaves everyone standing. A key has one digit a thing: the damage that he has taken. */
type Standing = Map<number, number>

function addTo(standing: Standing, wounds: number, chance: number): void {
  if (chance > 0) standing.set(wounds, (standing.get(wounds) ?? 0) + chance)
}

/** For a script whose other odds are exact. Undefined where it would pass the work budget. */
export function exactAnyDown(
  site: IndexedSite,
  contacts: Contact[],
  mortals: SiteThing[],
  patience: number,
): number | undefined {
  const groups = new Map(damageGroupsIn(site, contacts).flatMap((group) => group.traps.map((trap) => [trap, group])))
  const digits = new Map<number, number>()
  let keys = 1
  for (const { index, hitPoints } of mortals) {
    digits.set(index, keys)
    keys *= hitPoints!
  }
  if (keys > Number.MAX_SAFE_INTEGER) return undefined
  let workLeft = WORK_BUDGET * patience

  function afterFiring(before: Standing, { trap, struck }: Firing): Standing {
    const group = groups.get(trap)
    const victims = struck.filter(({ thing }) => digits.has(thing))
    if (!group || victims.length === 0) return before
    const after: Standing = new Map()

    function strike(victim: number, roll: number, wounds: number, weight: number): void {
      if (weight === 0 || --workLeft < 0) return
      if (victim === victims.length) return addTo(after, wounds, weight)
      const { thing: index, chance } = victims[victim]!
      const [thing, digit] = [site.things[index]!, digits.get(index)!]
      const harm = roll * harmOf(group!, thing)
      const isStanding = (Math.floor(wounds / digit) % thing.hitPoints!) + harm < thing.hitPoints!
      strike(victim + 1, roll, wounds, weight * (1 - chance))
      if (isStanding) strike(victim + 1, roll, wounds + harm * digit, weight * chance)
    }

    for (const [wounds, weight] of before) {
      if (workLeft >= 0) forEachOutcome(group.outcomes, (roll, chance) => strike(0, roll, wounds, weight * chance))
    }
    return after
  }

  const standing = overEveryWay<Standing>(site, contacts, {
    opening: new Map([[0, 1]]),
    after(before, { chance, firings }) {
      const share: Standing = new Map()
      before.forEach((weight, wounds) => addTo(share, wounds, weight * chance))
      workLeft -= before.size
      const after = firings.reduce(afterFiring, share)
      return workLeft < 0 ? undefined : after
    },
    merge(table, other) {
      other.forEach((weight, wounds) => addTo(table, wounds, weight))
      return table
    },
  })
  return standing && [...standing.values()].reduce((rest, weight) => rest - weight, 1)
}
