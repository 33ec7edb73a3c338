// A ward in its site, as the rules of play see it, and whom it notices.
import type { Effect } from '../campaign/records/effect'
import type { Id } from '../base/fields'
import type { Ward } from '../campaign/records/site'
import { groupBy } from '../base/group-by'
import type { RuleId } from '../rules/catalog'
import type { Rules } from '../rules/rules'
import type { WardDamage } from '../ward/damage'
import { canFeel, feelersOf } from '../ward/effects'
import type { WardInSite } from '../ward/setup'
import type { JudgedWard } from '../ward/verdict'
import { isAlarm, isSetOffByTouch, type WardAction } from '../rules/ward-symbols'
import { holds, type Area } from './area'
import type { SiteThing } from './things'

/** What a ward does in play: T2's waiting, T5's attachment or T1's two actions; or why it does nothing. */
export type WardStatus = 'waits' | 'attached' | 'inflicts' | 'protects' | 'faulty' | 'drawn' | 'spent'

/** All that play needs of a ward. Things and other wards are named by their index in the site. */
export interface PlayableWard {
  id: Id
  index: number
  name: string
  record: Ward
  bearer: number
  status: WardStatus
  /** The first rule that it breaks. */
  broken: RuleId | undefined
  action: WardAction | undefined
  effect: Effect | undefined
  /** T2: its number in its bearer's sequence. An attached ward is in none, whatever its phrase says (T5). */
  number: number | undefined
  /** W8: on an inflict, permanence keeps the effect instead. */
  outlastsFiring: boolean
  saveTarget: number
  area: Area | undefined
  damage: WardDamage | undefined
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

export type SiteWard = PlayableWard & JudgedWard<WardInSite>

/** All that play needs of a site, as plain data that a worker can be sent. */
export interface PlayableSite {
  things: SiteThing[]
  wards: PlayableWard[]
  units: Rules['units']
}

/** T2: whether it is set off by a touch, once it is empowered. */
export const waitsForTouch = ({ action, isAttached }: Pick<PlayableWard, 'action' | 'isAttached'>): boolean =>
  !isAttached && isSetOffByTouch(action)

/** Why a thing is safe from a ward. */
export type SafeReason = 'maker' | 'except' | 'not-only' | 'unfeeling' | 'exempt'

function safetyOf(ward: PlayableWard, thing: SiteThing): SafeReason | undefined {
  if (thing.character !== undefined && thing.character === ward.record.maker) return 'maker'
  if (thing.nameKey !== undefined && ward.except.has(thing.nameKey)) return 'except'
  return canFeel(thing, feelersOf(ward)) ? undefined : 'unfeeling'
}

/** T3: why this toucher cannot set it off, if he cannot. */
export function whyIgnored(ward: PlayableWard, thing: SiteThing): SafeReason | undefined {
  const isLeftOut = ward.only && (thing.nameKey === undefined || !ward.only.has(thing.nameKey))
  return safetyOf(ward, thing) ?? (isLeftOut ? 'not-only' : undefined)
}

/** T4, W7: why its area cannot hit this thing, if it cannot. `only` names do not narrow an area. */
export const whySpared = (ward: PlayableWard, thing: SiteThing): SafeReason | undefined =>
  safetyOf(ward, thing) ?? (ward.exempt.has(thing.id) ? 'exempt' : undefined)

/** T3, T4: why its area is nothing to a thing that it holds. An alarm's area listens, and any other strikes. */
export const whySafeInArea = (ward: PlayableWard, thing: SiteThing): SafeReason | undefined =>
  (isAlarm(ward.action) ? whyIgnored(ward, thing) : undefined) ?? whySpared(ward, thing)

/** The things in its area before anyone has moved, the bearer apart. */
export function thingsInside({ area, bearer }: PlayableWard, things: readonly SiteThing[]): SiteThing[] {
  return area ? things.filter((thing) => thing.index !== bearer && holds(area, thing)) : []
}

/** T2: the numbered wards among these in their order, then the rest as listed. */
export const inSequence = <W extends PlayableWard>(wards: readonly W[]): W[] =>
  wards.toSorted((a, b) => (a.number ?? Infinity) - (b.number ?? Infinity) || a.index - b.index)

/** T2: each bearer's sequence, among these wards. */
export function sequencesOf<W extends PlayableWard>(wards: readonly W[]): W[][] {
  const numbered = wards.filter(({ number }) => number !== undefined)
  return [...groupBy(inSequence(numbered), ({ bearer }) => bearer).values()]
}

/** T2: the sequences as play follows them, without the wards that are drawn, spent or at fault. */
export const liveSequencesOf = <W extends PlayableWard>(wards: readonly W[]): W[][] =>
  sequencesOf(wards.filter((ward) => ward.status === 'waits' && holdsUpSequence(ward)))

/** T2: whether the next in its sequence must wait for it, once it is empowered. */
export const holdsUpSequence = (ward: PlayableWard): boolean => waitsForTouch(ward) && !ward.record.hasFired

/** T1: a protection from a class keeps out the creatures of that class, and only the GM knows which those are. */
export const mayKeepOut = ({ action, effect }: PlayableWard, { kind }: SiteThing): boolean =>
  action === 'protection-from' && effect?.kind === 'class' && kind === 'creature'
