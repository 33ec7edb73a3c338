// What is written under a thing: whose area it is in, or why it is safe.
import { sumBy } from '#engine/base/arithmetic'
import { counted, figure, percent } from '#engine/base/words'
import { holds } from '#engine/site/area'
import { safeReasonText } from '#engine/site/play/log'
import type { SiteOdds } from '#engine/site/odds/outcomes'
import type { SiteState } from '#engine/site/play/state'
import type { SiteThing } from '#engine/site/things'
import { mayKeepOut, whySafeInArea, type SiteWard } from '#engine/site/wards'

export interface Caption {
  text: string
  tone: 'safe' | 'danger' | 'hit' | 'plain'
}

export type Captioner = (thing: SiteThing) => Caption | undefined

/** How everything stands to one ward. */
export const captionsFor =
  (ward: SiteWard): Captioner =>
  (thing) => {
    const isInside = ward.area !== undefined && thing.index !== ward.bearer && holds(ward.area, thing)
    if (isInside && mayKeepOut(ward, thing))
      return { text: `kept out if ${ward.effect!.name.toLowerCase()}`, tone: 'plain' }
    if (ward.action === 'protection-from') return isInside ? { text: 'protected', tone: 'safe' } : undefined
    const reason = whySafeInArea(ward, thing)
    if (reason === 'except' || reason === 'maker') return { text: safeReasonText(reason, ward), tone: 'safe' }
    if (!isInside) return undefined
    return reason ? { text: safeReasonText(reason, ward), tone: 'plain' } : { text: 'inside', tone: 'danger' }
  }

/** How each creature stands to every area at once. */
export function captionsForAll(wards: readonly SiteWard[]): Captioner {
  const live = wards.filter(({ area, status }) => area && status !== 'spent' && status !== 'faulty')
  return (thing) => {
    if (thing.kind !== 'creature') return undefined
    const around = live.filter(({ area }) => holds(area!, thing))
    const threats = around.filter(({ action }) => action !== 'protection-from')
    const dangers = threats.filter((ward) => !whySafeInArea(ward, thing))
    if (dangers.length > 0) {
      return {
        text: `inside ${dangers.length === 1 ? dangers[0]!.name : counted(dangers.length, 'area')}`,
        tone: 'danger',
      }
    }
    const first = threats[0] ?? around.find((ward) => mayKeepOut(ward, thing)) ?? around[0]
    return first && captionsFor(first)(thing)
  }
}

export const captionsOfOdds =
  (odds: SiteOdds): Captioner =>
  ({ index }) => {
    const hit = odds.things[index]?.hit
    return hit ? { text: `hit ${percent(hit)}`, tone: 'danger' } : undefined
  }

export const captionsOfPlay =
  ({ hits }: SiteState): Captioner =>
  ({ id }) => {
    const own = hits.filter(({ thing }) => thing === id)
    const damage = sumBy(own, (hit) => hit.damage)
    return own.length === 0 ? undefined : { text: damage > 0 ? `${figure(damage)} damage` : 'hit', tone: 'hit' }
  }
