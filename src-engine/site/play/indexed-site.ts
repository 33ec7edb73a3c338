// A site as tables by index, so that a step of play only looks things up.
import type { Id } from '../../base/fields'
import type { Step } from '../../campaign/records/site'
import { chanceOnD20 } from '../../dice/d20'
import { groupBy } from '../../base/group-by'
import { canFeel, feelersOf } from '../../ward/effects'
import { isAlarm } from '../../rules/ward-symbols'
import { holds } from '../area'
import type { SiteThing } from '../things'
import { liveSequencesOf, whyIgnored, whySpared, type PlayableSite, type PlayableWard } from '../wards'

/** A ward that can fire. A spot is named by the index of the thing that stood there at the start. */
export interface IndexedWard {
  ward: PlayableWard
  index: number
  bearer: number
  kind: 'alarm' | 'inflict' | 'infliction'
  outlastsFiring: boolean
  /** T2: the ward just before it in its bearer's sequence. */
  previous: IndexedWard | undefined
  attached: IndexedWard | undefined
  bearerFeels: boolean
  /** By thing: 1 if it can set the ward off; 1 if the area counts it; and the chance that it fails the save. */
  canSetOff: Float64Array
  isExposed: Float64Array
  failChances: Float64Array
  /** By spot: 1 if the area holds it. */
  covers: Float64Array
  /** Those that its area could hit, were they in it. */
  exposed: number[]
}

/** The touchers, and all that moves when they do. */
export interface Touchers {
  by: number[]
  movers: number[]
}

/** A step, by index. */
export interface Contact extends Touchers {
  touched: number
  times: number
  stopIfHit: boolean
  /** The waiting wards on the thing touched and the area alarms, in the order listed. */
  near: IndexedWard[]
}

export interface IndexedSite extends PlayableSite {
  traps: IndexedWard[]
  /** T1: the inflicts that go off as they are empowered. */
  openers: IndexedWard[]
  /** By thing: itself and all that it carries. An anchored place never moves, so has nothing here. */
  movers: number[][]
  indexes: Map<Id, number>
}

/** Given the `steps` that it is for, it leaves out of each area the things that can never come into it. */
export function indexSite({ things, wards, units }: PlayableSite, steps?: readonly Step[]): IndexedSite {
  const touchers = new Set(steps?.flatMap(({ by }) => by))
  const roams = ({ id, carrier }: SiteThing) =>
    !steps || touchers.has(id) || touchers.has(things[carrier ?? -1]?.id ?? '')
  const tables = new SharedTables(things)
  const traps = wards
    .filter(({ status }) => status === 'waits' || status === 'attached' || status === 'inflicts')
    .map((ward) => indexWard(ward, tables, roams))
  const byIndex = new Map<number | undefined, IndexedWard>(traps.map((trap) => [trap.index, trap]))
  for (const trap of traps) trap.attached = byIndex.get(trap.ward.fires)

  for (const sequence of liveSequencesOf(wards)) {
    sequence.forEach(({ index }, i) => (byIndex.get(index)!.previous = byIndex.get(sequence[i - 1]?.index)))
  }

  const gear = groupBy(things, ({ carrier }) => carrier)
  return {
    things,
    wards,
    units,
    traps,
    openers: traps.filter(({ ward }) => ward.status === 'inflicts'),
    movers: things.map(({ kind, index }) =>
      kind === 'place' ? [] : [index, ...(gear.get(index) ?? []).map((item) => item.index)],
    ),
    indexes: new Map(things.map(({ id, index }) => [id, index])),
  }
}

/** Tables with an entry for each thing. Most wards would fill in the same ones, so each is made once and shared. */
class SharedTables {
  private readonly made = new Map<string, Float64Array>()

  constructor(readonly things: SiteThing[]) {}

  /** `inputs` are all that `entry` depends on. */
  of(inputs: unknown[], entry: (thing: SiteThing) => number | boolean): Float64Array {
    const key = JSON.stringify(inputs)
    if (!this.made.has(key)) this.made.set(key, new Float64Array(this.things.map((thing) => Number(entry(thing)))))
    return this.made.get(key)!
  }
}

function indexWard(ward: PlayableWard, tables: SharedTables, roams: (thing: SiteThing) => boolean): IndexedWard {
  const { index, bearer, action, area, outlastsFiring, saveTarget, record, except, only } = ward
  const { things } = tables
  const covers = tables.of(['covers', area], (thing) => area !== undefined && holds(area, thing))
  const isExposed = (thing: SiteThing) =>
    thing.index !== bearer && (covers[thing.index] || roams(thing)) && !whySpared(ward, thing)
  return {
    ward,
    index,
    bearer,
    kind: isAlarm(action) ? 'alarm' : action === 'inflict' ? 'inflict' : 'infliction',
    outlastsFiring,
    previous: undefined,
    attached: undefined,
    bearerFeels: canFeel(things[bearer]!, feelersOf(ward)),
    canSetOff: tables.of(
      ['canSetOff', record.maker, [...except], only && [...only], feelersOf(ward)],
      (thing) => !whyIgnored(ward, thing),
    ),
    isExposed: tables.of(['counts', record.exempt], ({ id }) => !ward.exempt.has(id)),
    failChances: tables.of(['fails', saveTarget], ({ saveBonus }) => 1 - chanceOnD20(saveTarget, saveBonus)),
    covers,
    exposed: area && !isAlarm(action) ? things.filter(isExposed).map((thing) => thing.index) : [],
  }
}

/** T3: only an alarm's area listens. */
export const listensAfar = ({ action, area }: PlayableWard): boolean => isAlarm(action) && area !== undefined

export function touchersOf(site: IndexedSite, by: number[]): Touchers {
  const movers: number[] = []
  for (const toucher of by) for (const thing of site.movers[toucher]!) movers.push(thing)
  return { by, movers }
}

export function contactOf(site: IndexedSite, { by, touches, times, stopIfHit }: Step): Contact {
  const { traps, indexes } = site
  const touched = indexes.get(touches)!
  const touchers = [...new Set(by)].map((id) => indexes.get(id)!)
  const near = traps.filter(({ ward, bearer }) => ward.status === 'waits' && (bearer === touched || listensAfar(ward)))
  return { ...touchersOf(site, touchers), touched, times, stopIfHit, near }
}

/** The wards that could fire over these steps, each with how often at most. */
export function mostFirings({ openers }: IndexedSite, contacts: Contact[]): Map<IndexedWard, number> {
  const most = new Map(openers.map((trap) => [trap, 1]))
  for (const { near, times } of contacts) {
    for (const first of near) {
      for (let trap: IndexedWard | undefined = first; trap; trap = trap.attached) {
        most.set(trap, trap.outlastsFiring ? (most.get(trap) ?? 0) + times : 1)
      }
    }
  }
  return most
}
