// A ritual is paid for when it ends. Until then, what each source brings to it can be spent on nothing else (ruling).
import { produce } from 'immer'
import type { Id } from '../../base/fields'
import { Refusal } from '../../base/refusal'
import { figure } from '../../base/words'
import { headsOf, sourceAt, type Campaign, type Source } from '../../campaign/campaign'
import type { RitualScene } from '../../campaign/records/scene'
import { rowAt, rowsOf } from '../../campaign/table'
import { FULL_PLEDGE, giftOf } from '../../gathering/offer'
import { DEATH_FACTOR } from '../../people/pool'
import { resolveRules, type Rules } from '../../rules/rules'
import { drain } from '../pay'
import { chargeFor, dueFrom, flowsFrom, isSacrificed, livingHeadsOf } from './flows'

export interface Commitment {
  source: Source
  scene: RitualScene
  rules: Rules
  own: number
  granted: number
  /** The part of `own` that the ritual has gathered already. */
  given: number
}

/** By source. Nobody is in two rituals at once, and a prop is never drained. */
export function commitmentsIn(campaign: Campaign): Map<Id, Commitment> {
  const commitments = new Map<Id, Commitment>()
  for (const scene of rowsOf(campaign.scenes)) {
    if (scene.kind !== 'ritual' || scene.outcome) continue
    const ritual = rowAt(campaign.rituals, scene.ritual)
    if (!ritual) continue
    const rules = resolveRules(campaign.rules, ritual.rules)
    for (const flow of flowsFrom(campaign, scene.seats, rules).flows) {
      const { source, seat } = flow
      const [own, granted] = dueFrom(flow)
      if (!source || source.list === 'props' || own + granted === 0) continue
      const held = (amount: number) => Math.ceil(chargeFor(flow, amount) / (isSacrificed(flow) ? DEATH_FACTOR : 1))
      const commitment = commitments.get(seat.source) ?? { source, scene, rules, own: 0, granted: 0, given: 0 }
      commitment.own += held(own)
      commitment.granted += granted
      commitment.given += held(seat.given[0])
      commitments.set(seat.source, commitment)
    }
  }
  return commitments
}

/** The campaign with only what is free to be spent. */
export const lessCommitments = (campaign: Campaign, commitments: Map<Id, Commitment>): Campaign =>
  produce(campaign, (draft) =>
    commitments.forEach(({ source, own, granted, rules }) => drain(draft, source, own, granted, rules)),
  )

export const commitmentText = ({ source, scene, own, granted }: Commitment): string =>
  `${figure(own + granted)} P.P.E. of ${source.record.name} is committed to ${scene.name} until it ends.`

/** Refuses a move that would spend what a ritual still under way is counting on. */
export function keepCommitments(before: Campaign, after: Campaign): void {
  for (const [id, commitment] of commitmentsIn(before)) {
    const { source: was, rules } = commitment
    const now = sourceAt(after, id)
    const scene = rowAt(after.scenes, commitment.scene.id)
    if (scene?.kind !== 'ritual' || scene.outcome) continue
    if (!now || now.record === was.record || livingHeadsOf(now) < livingHeadsOf(was)) continue
    const [had, has] = [was, now].map((source) => giftOf(source, FULL_PLEDGE, headsOf(source), rules))
    const isBroken = (pool: 'own' | 'granted') => has![pool] < Math.min(had![pool], commitment[pool])
    if (isBroken('own') || isBroken('granted')) throw new Refusal(commitmentText(commitment))
  }
}
