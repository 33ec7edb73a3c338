// The end of a ritual: who pays, and what comes of it.
import { sumBy } from '../../base/arithmetic'
import type { Source } from '../../campaign/campaign'
import type { RitualScene } from '../../campaign/records/scene'
import { counted, figure } from '../../base/words'
import { takeEffect } from '../casting/effect'
import { groupBy } from '../../base/group-by'
import { leyPointsFor } from '../../ley/draw'
import { verdictOf } from '../../ritual/verdict/verdict'
import { die } from '../death'
import { listedForLog } from '../log'
import type { Play } from '../move'
import { drain } from '../pay'
import { rollUnder } from '../../dice/roller'
import { apportion } from '../../ritual/links/shares'
import { dueFrom, offRecord, type Sitter } from './circle'
import type { Stage } from './stage'

type Payer = Source['list'] | 'sacrifices'

/** A planned death is not wasted, and nobody dies for a failure that the others can pay for (ruling). */
const ORDER_OF_PAYING: Record<'cast' | 'failed', Payer[]> = {
  cast: ['sacrifices', 'props', 'characters', 'fetishes'],
  failed: ['props', 'characters', 'fetishes', 'sacrifices'],
}

/** The last round is over. */
export function conclude(play: Play, stage: Stage, scene: RitualScene): void {
  const { plan, run } = stage
  const leader = stage.leader!
  const spell = plan.setup.spell
  const cost = plan.cost.value
  const verdict = verdictOf(plan)
  const fromLey = Math.max(0, cost - scene.gathered)

  if (plan.isAllowed && fromLey <= run.ley.amount) {
    scene.outcome = 'cast'
    play.say(`${leader.name} completes ${scene.name}.`)
    pay(play, stage, scene, scene.drawn - Math.max(0, scene.gathered - cost))
    // R5
    const points = leyPointsFor(fromLey, run.ley, leader, run.rules)
    play.draft.characters.byId.get(leader.id)!.leyPointsSpent += points
    if (fromLey > 0)
      play.say(`The ley gives ${figure(fromLey)} P.P.E.${points > 0 ? `, for ${counted(points, 'point')}.` : ''}`)
    takeEffect(play, { spell, caster: leader, rules: run.rules }, verdict.boost, verdict.saveTarget.value)
  } else {
    const why = plan.isAllowed
      ? `It is ${figure(fromLey - run.ley.amount)} P.P.E. short.`
      : verdict.problems[0]!.message
    play.say(`${scene.name} fails. ${why}`)
    fail(play, stage, scene, 'short')
  }

  if (verdict.riftChance.value === 0) return
  const rift = rollUnder(play.roll, 'A rift', verdict.riftChance.value)
  play.say(`${rift.isMet ? 'A rift opens' : 'No rift opens'} (${rift.text}).`)
}

/** C5: in a ritual, what has been drawn is lost with it. No ley energy is needed, so none is drawn (R5). */
export function fail(play: Play, stage: Stage, scene: RitualScene, outcome: 'short' | 'ruined' | 'abandoned'): void {
  scene.outcome = outcome
  pay(play, stage, scene, scene.drawn)
}

function pay(play: Play, { circle, run }: Stage, scene: RitualScene, amount: number): void {
  const isCast = scene.outcome === 'cast'
  const payers = groupBy(
    circle.sitters.filter(({ source }) => source),
    ({ seat, source }): Payer => (seat.sacrifice && source!.list === 'characters' ? 'sacrifices' : source!.list),
  )
  const paid: string[] = []
  const deaths: Sitter[] = []

  for (const payer of ORDER_OF_PAYING[isCast ? 'cast' : 'failed']) {
    const sitters = payers.get(payer) ?? []
    const shares = apportion(amount, sitters.flatMap(dueFrom))
    const payments = sitters.map((sitter, i) => ({ sitter, own: shares[2 * i]!, granted: shares[2 * i + 1]! }))
    if (payer === 'sacrifices')
      deaths.push(...payments.filter(({ own }) => own > 0 || isCast).map(({ sitter }) => sitter))

    for (const [source, its] of groupBy(payments, ({ sitter }) => sitter.source!.record)) {
      const own = sumBy(its, (each) => each.own)
      const granted = sumBy(its, (each) => each.granted)
      if (own + granted === 0) continue
      amount -= own + granted
      paid.push(`${source.name} ${figure(own + granted)}${granted > 0 ? ` (${figure(granted)} granted)` : ''}`)
      const charged = sumBy(its, (each) => offRecord(each.sitter, each.own))
      if (payer !== 'sacrifices') drain(play.draft, its[0]!.sitter.source!, charged, granted, run.rules)
    }
  }

  for (const { source, heads } of deaths)
    if (heads > 0 && source?.list === 'characters') die(play, source.record, heads)
  if (paid.length > 0) play.say(`P.P.E. ${isCast ? 'paid' : 'drawn and lost'}: ${listedForLog(paid)}.`)
}
