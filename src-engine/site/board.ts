// A site as tables by index, so that a step of play only looks things up.
import type { Id } from '../campaign/records/fields'
import type { Step } from '../campaign/records/site'
import { chanceOnD20 } from '../dice/d20'
import { groupedBy } from '../grouped-by'
import { canFeel } from '../ward/effects'
import { isAlarm } from '../ward/symbols'
import { holds } from './area'
import type { SiteThing } from './things'
import { feelersOf, whyIgnored, whySpared, type Layout, type SiteWard } from './wards'

/** A ward that can fire. A spot is named by the index of the thing that stood there at the start. */
export interface Trap {
  ward: SiteWard
  index: number
  bearer: number
  kind: 'alarm' | 'inflict' | 'infliction'
  outlastsFiring: boolean
  /** T2: the ward just before it in its bearer's sequence. */
  previous: Trap | undefined
  attached: Trap | undefined
  bearerFeels: boolean
  /** By thing: 1 if it can set the ward off; 1 if the area counts it; and the chance that it fails the save. */
  heeds: Uint8Array
  counts: Uint8Array
  failChances: Float64Array
  /** By spot: 1 if the area holds it. */
  covers: Uint8Array
  /** Those that its area could hit, were they in it. */
  exposed: number[]
}

/** A step, by index. */
export interface Contact {
  by: number[]
  touched: number
  times: number
  stopIfHit: boolean
  /** The waiting wards on the thing touched and the area alarms, in the order listed. */
  near: Trap[]
}

export interface Board extends Layout {
  traps: Trap[]
  /** T1: the inflicts that go off as they are empowered. */
  openers: Trap[]
  /** By thing: itself and all that it carries. An anchored place never moves, so has nothing here. */
  movers: number[][]
  indexes: Map<Id, number>
}

export function boardOf({ things, wards, units }: Layout): Board {
  const traps = wards
    .filter(({ duty }) => duty === 'waits' || duty === 'attached' || duty === 'inflicts')
    .map((ward) => trapOf(ward, things))
  const byIndex = new Map<number | undefined, Trap>(traps.map((trap) => [trap.index, trap]))
  for (const trap of traps) trap.attached = byIndex.get(trap.ward.fires)

  const numbered = traps.filter(
    ({ ward }) => ward.duty === 'waits' && ward.number !== undefined && !ward.record.hasFired,
  )
  for (const sequence of groupedBy(numbered, ({ bearer }) => bearer).values()) {
    sequence.sort((a, b) => a.ward.number! - b.ward.number!).forEach((trap, i) => (trap.previous = sequence[i - 1]))
  }

  const gear = groupedBy(things, ({ carrier }) => carrier)
  return {
    things,
    wards,
    units,
    traps,
    openers: traps.filter(({ ward }) => ward.duty === 'inflicts'),
    movers: things.map(({ kind, index }) =>
      kind === 'place' ? [] : [index, ...(gear.get(index) ?? []).map((item) => item.index)],
    ),
    indexes: new Map(things.map(({ id, index }) => [id, index])),
  }
}

function trapOf(ward: SiteWard, things: SiteThing[]): Trap {
  const { index, bearer, action, area, outlastsFiring, saveTarget } = ward
  const flags = (test: (thing: SiteThing) => boolean) => Uint8Array.from(things.map((thing) => Number(test(thing))))
  const exposed = area && !isAlarm(action) ? things.filter((thing) => !whySpared(ward, thing)) : []
  return {
    ward,
    index,
    bearer,
    kind: isAlarm(action) ? 'alarm' : action === 'inflict' ? 'inflict' : 'infliction',
    outlastsFiring,
    previous: undefined,
    attached: undefined,
    bearerFeels: canFeel(things[bearer]!, feelersOf(ward)),
    heeds: flags((thing) => !whyIgnored(ward, thing)),
    counts: flags(({ id }) => !ward.exempt.has(id)),
    failChances: Float64Array.from(things.map(({ saveBonus }) => 1 - chanceOnD20(saveTarget, saveBonus))),
    covers: flags(({ at }) => area !== undefined && holds(area, at)),
    exposed: exposed.map((thing) => thing.index).filter((thing) => thing !== bearer),
  }
}

/** T3: only an alarm's area listens. */
export const listensAfar = ({ action, area }: SiteWard): boolean => isAlarm(action) && area !== undefined

export function contactOf({ traps, indexes }: Board, { by, touches, times, stopIfHit }: Step): Contact {
  const touched = indexes.get(touches)!
  return {
    by: [...new Set(by)].map((id) => indexes.get(id)!),
    touched,
    times,
    stopIfHit,
    near: traps.filter(({ ward, bearer }) => ward.duty === 'waits' && (bearer === touched || listensAfar(ward))),
  }
}
