// A ward in its site, as the rules of play see it, and whom it notices.
import type { Effect } from '../campaign/records/effect'
import type { Id } from '../base/fields'
import type { Ward } from '../campaign/records/site'
import { groupBy } from '../base/group-by'
import type { RuleId } from '../rules/catalog'
import type { Rules } from '../rules/rules'
import type { Damage } from '../ward/damage'
import { canFeel, feelersOf } from '../ward/effects'
import { isSetOffByTouch, type Action } from '../rules/ward-symbols'
import { holds, type Area } from './area'
import type { SiteThing } from './things'

/** What a ward does in play: T2's waiting, T5's attachment or T1's two actions; or why it does nothing. */
export type Duty = 'waits' | 'attached' | 'inflicts' | 'protects' | 'faulty' | 'drawn' | 'spent'

/** Things and other wards are named by their index in the site. */
export interface SiteWard {
  id: Id
  index: number
  name: string
  record: Ward
  bearer: number
  duty: Duty
  /** The first rule that it breaks. */
  broken: RuleId | undefined
  action: Action | undefined
  effect: Effect | undefined
  number: number | undefined
  /** W8: on an inflict, permanence keeps the effect instead. */
  outlastsFiring: boolean
  saveTarget: number
  area: Area | undefined
  damage: Damage | undefined
  /** How long a hit lasts, in words. */
  lasting: string | undefined
  makerName: string | undefined
  /** T5: the ward attached to it, and whether it is itself attached. */
  fires: number | undefined
  isAttached: boolean
  /** W9: folded true names. `only` is absent where anyone can set it off. */
  except: Set<string>
  only: Set<string> | undefined
  exempt: Set<Id>
}

/** All that play needs of a site, as plain data that a worker can be sent. */
export interface Layout {
  things: SiteThing[]
  wards: SiteWard[]
  units: Rules['units']
}

/** T2: whether it is set off by a touch, once it is empowered. */
export const waitsForTouch = ({ action, isAttached }: SiteWard): boolean => !isAttached && isSetOffByTouch(action)

/** Why a ward passes over a thing. */
export type Pass = 'maker' | 'except' | 'not-only' | 'unfeeling' | 'exempt'

function safetyOf(ward: SiteWard, thing: SiteThing): Pass | undefined {
  if (thing.character !== undefined && thing.character === ward.record.maker) return 'maker'
  if (thing.nameKey !== undefined && ward.except.has(thing.nameKey)) return 'except'
  return canFeel(thing, feelersOf(ward)) ? undefined : 'unfeeling'
}

/** T3: why this toucher cannot set it off, if he cannot. */
export function whyIgnored(ward: SiteWard, thing: SiteThing): Pass | undefined {
  const isLeftOut = ward.only && (thing.nameKey === undefined || !ward.only.has(thing.nameKey))
  return safetyOf(ward, thing) ?? (isLeftOut ? 'not-only' : undefined)
}

/** T4, W7: why its area cannot hit this thing, if it cannot. `only` names do not narrow an area. */
export const whySpared = (ward: SiteWard, thing: SiteThing): Pass | undefined =>
  safetyOf(ward, thing) ?? (ward.exempt.has(thing.id) ? 'exempt' : undefined)

/** The things in its area before anyone has moved, the bearer apart. */
export function thingsInside({ area, bearer }: SiteWard, things: readonly SiteThing[]): SiteThing[] {
  return area ? things.filter(({ index, at }) => index !== bearer && holds(area, at)) : []
}

/** T2: each bearer's numbered wards among these that have yet to fire, in order. An attached ward is in none (T5). */
export function sequencesOf(wards: readonly SiteWard[]): SiteWard[][] {
  const numbered = wards.filter((ward) => waitsForTouch(ward) && ward.number !== undefined && !ward.record.hasFired)
  numbered.sort((a, b) => a.number! - b.number!)
  return [...groupBy(numbered, ({ bearer }) => bearer).values()]
}

/** T1: a protection from a class keeps out the creatures of that class, and only the GM knows which those are. */
export const mayKeepOut = ({ action, effect }: SiteWard, { kind }: SiteThing): boolean =>
  action === 'protection-from' && effect?.kind === 'class' && kind === 'creature'
