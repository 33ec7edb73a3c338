// Exact odds. Every way through a step is played, and the ways that leave the site alike are merged.
import { sumBy } from '../../base/arithmetic'
import { add, certain, forEachOutcome, type Distribution } from '../../dice/distribution'
import type { IndexedSite, Contact, IndexedWard } from '../play/indexed-site'
import { DamageTally, damageGroupsIn, mostDamageOf, WIDEST_DAMAGE, type DamageGroup } from './damage'
import { ChanceTables, type ChanceTable } from './chance-table'
import type { SiteOdds } from './outcomes'
import { SitePlay, type SaveCause, type Referee } from '../play/play'

/** The work budget, in numbers handled; and what one way through a step costs, besides its table of chances. */
const WORK_BUDGET = 30_000_000
const WORK_OF_A_WAY = 600

/** The ways that have left the site alike. */
interface Branch {
  firings: Int32Array
  spots: Int32Array
  isHit: Uint8Array
  table: ChanceTable
}

/** Takes one way through a step after another, by answering the deciding saves in each possible manner. */
class Explorer implements Referee {
  /** The deciding saves so far, true for a failure. */
  private readonly answers: { isFailure: boolean; canChange: boolean }[] = []
  private asked = 0
  chance = 1
  fired: { trap: IndexedWard; isFirstTime: boolean }[] = []
  struck: { trap: IndexedWard; thing: number; chance: number }[] = []

  /** Being hit changes what these things do next, so their every save decides something. */
  constructor(private readonly wary: Set<number>) {}

  begin(): void {
    this.asked = 0
    this.chance = 1
    this.fired = []
    this.struck = []
  }

  /** Moves on to the next way, if there is one. */
  advance(): boolean {
    while (this.answers.length > 0 && !this.answers.at(-1)!.canChange) this.answers.pop()
    if (this.answers.length === 0) return false
    this.answers[this.answers.length - 1] = { isFailure: false, canChange: false }
    return true
  }

  fails(trap: IndexedWard, thing: number, cause: SaveCause): boolean {
    const chance = trap.failChances[thing]!
    if (cause !== 'touch' && !this.wary.has(thing)) {
      this.struck.push({ trap, thing, chance })
      return false
    }
    const { isFailure } = (this.answers[this.asked++] ??= {
      isFailure: chance > 0,
      canChange: chance > 0 && chance < 1,
    })
    this.chance *= isFailure ? chance : 1 - chance
    return isFailure
  }

  fires(trap: IndexedWard, isFirstTime: boolean): void {
    this.fired.push({ trap, isFirstTime })
  }

  hits(trap: IndexedWard, thing: number): void {
    this.struck.push({ trap, thing, chance: 1 })
  }

  ignores(): void {}
}

/** Undefined where it would pass the work budget. */
export function exactOdds(site: IndexedSite, contacts: Contact[], patience = 1): SiteOdds | undefined {
  const groups = damageGroupsIn(site, contacts)
  const tables = new ChanceTables(site, groups)
  const wary = new Set(contacts.flatMap(({ by, stopIfHit }) => (stopIfHit ? by : [])))
  const explorer = new Explorer(wary)
  const play = new SitePlay(site, explorer)
  const wards = site.wards.map(() => ({ fires: 0, meanFirings: 0 }))
  let workLeft = WORK_BUDGET * patience - workOfDamage(groups, tables)
  if (workLeft < tables.size) return undefined

  // Without `stopIfHit`, every way leaves everyone on the same spot.
  const keyOf = () =>
    play.firings.map((times) => Math.min(1, times)).join('') +
    (wary.size > 0 ? `${[...wary].map((thing) => play.isHit[thing]).join('')} ${play.spots.join()}` : '')
  const copyOf = (table: ChanceTable): Branch => {
    return { firings: play.firings.slice(), spots: play.spots.slice(), isHit: play.isHit.slice(), table }
  }

  function branchOut(branches: Branch[], act: () => void): Branch[] | undefined {
    const next = new Map<string, Branch>()
    for (const branch of branches) {
      do {
        workLeft -= WORK_OF_A_WAY + tables.size + 20 * site.wards.length
        if (workLeft < 0) return undefined
        play.firings.set(branch.firings)
        play.spots.set(branch.spots)
        play.isHit.set(branch.isHit)
        explorer.begin()
        act()

        const table = tables.share(branch.table, explorer.chance)
        for (const { trap, thing, chance } of explorer.struck) tables.strike(table, trap, thing, chance)
        for (const { trap, isFirstTime } of explorer.fired) {
          if (trap.kind === 'alarm') tables.raiseAlarm(table)
          if (isFirstTime) wards[trap.index]!.fires += tables.weightOf(table)
          wards[trap.index]!.meanFirings += tables.weightOf(table)
        }
        const key = keyOf()
        if (next.has(key)) tables.merge(next.get(key)!.table, table)
        else next.set(key, copyOf(table))
      } while (explorer.advance())
    }
    return [...next.values()]
  }

  let branches = branchOut([copyOf(tables.opening())], () => play.empower())
  for (const contact of contacts) {
    for (let round = 0; branches && round < contact.times; round++)
      branches = branchOut(branches, () => play.touch(contact))
  }
  if (!branches) return undefined

  const whole = branches.map(({ table }) => table).reduce((sum, table) => tables.merge(sum, table))
  const all = tables.weightOf(whole)
  const damages = damageByHits(groups)
  return {
    ...tables.escapes(whole),
    wards: wards.map(({ fires, meanFirings }) => ({ fires: Math.min(1, fires / all), meanFirings: meanFirings / all })),
    things: site.things.map(({ index }) => {
      const hit = tables.hitChance(whole, index)
      if (hit === 0) return { hit, damage: undefined }
      const tally = new DamageTally(mostDamageOf(groups))
      tables.woundsOf(whole, index).forEach((weight, hits) => {
        if (weight > 0) forEachOutcome(damages[hits]!, (damage, chance) => tally.count(damage, weight * chance))
      })
      return { hit, damage: tally.odds(all) }
    }),
  }
}

function workOfDamage(groups: DamageGroup[], { woundCells, size }: ChanceTables): number {
  const spreadOf = ({ outcomes, mostHits }: DamageGroup) => outcomes.chances.length * outcomes.stride * mostHits
  const spread = sumBy(groups, spreadOf)
  if (groups.some(({ rolls }) => rolls > 1) || spread > 8 * WIDEST_DAMAGE) return Infinity
  const widest = Math.max(0, ...groups.map(({ outcomes }) => outcomes.chances.length))
  return (spread * (woundCells * widest + 4 * size)) / 8
}

/** The damage for each count of hits, in the order of a table's wounds. */
function damageByHits(groups: DamageGroup[]): Distribution[] {
  const damages = [certain(0)]
  for (const { outcomes, mostHits } of groups) {
    const stride = damages.length
    for (let i = 0; i < stride * mostHits; i++) damages.push(add(damages[i]!, outcomes))
  }
  return damages
}
