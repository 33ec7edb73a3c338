// The end of a ritual: who pays, and what comes of it.
import { apportion, sumBy } from '../../base/arithmetic'
import { groupBy } from '../../base/group-by'
import { counted, figure } from '../../base/words'
import { personIn } from '../../campaign/campaign'
import { rollUnder } from '../../dice/roller'
import { leyPointsFor } from '../../ley/draw'
import { verdictOf } from '../../ritual/verdict/verdict'
import { takeEffect } from '../casting/effect'
import { die } from '../death'
import { listedForLog } from '../log'
import { drain } from '../pay'
import { chargeFor, dueFrom, isSacrificed, type RunningFlow } from './flows'
import type { RitualContext } from './running'

/** A planned death is not wasted, and nobody dies for a failure that the others can pay for (ruling). */
const ORDER_OF_PAYING = {
  cast: ['sacrifices', 'props', 'characters', 'fetishes'],
  failed: ['props', 'characters', 'fetishes', 'sacrifices'],
} as const

/** The last round is over. */
export function conclude(play: RitualContext): void {
  const { plan, run, scene } = play
  const { boost, saveTarget, riftChance, problems } = verdictOf(plan)
  const short = plan.cost.value - scene.gathered - run.ley.amount
  if (plan.isAllowed && short <= 0) {
    complete(play)
    takeEffect(play, { ...plan.setup, caster: play.leader, boost, saveTarget: saveTarget.value })
  } else {
    play.say(`${scene.name} fails. ${plan.isAllowed ? `It is ${figure(short)} P.P.E. short.` : problems[0]!.message}`)
    fail(play, 'short')
  }

  if (riftChance.value === 0) return
  const rift = rollUnder(play.roll, 'A rift', riftChance.value)
  play.say(`${rift.isMet ? 'A rift opens' : 'No rift opens'} (${rift.text}).`)
}

/** R5: the ley gives only what the flows have not, and what they gave beyond the cost is not paid. */
function complete(play: RitualContext): void {
  const { plan, run, scene, say } = play
  const leader = play.leader!
  const fromLey = Math.max(0, plan.cost.value - scene.gathered)
  scene.outcome = 'cast'
  say(`${leader.name} completes ${scene.name}.`)
  pay(play, scene.drawn - Math.max(0, scene.gathered - plan.cost.value))
  const points = leyPointsFor(fromLey, run.ley, leader, run.rules)
  play.draft.characters.byId.get(leader.id)!.leyPointsSpent += points
  if (fromLey > 0)
    say(`The ley gives ${figure(fromLey)} P.P.E.${points > 0 ? `, for ${counted(points, 'point')}.` : ''}`)
}

/** C5: in a ritual, what has been drawn is lost with it. No ley energy is needed, so none is drawn (R5). */
export function fail(play: RitualContext, outcome: 'short' | 'ruined' | 'abandoned'): void {
  play.scene.outcome = outcome
  pay(play, play.scene.drawn)
}

function pay(play: RitualContext, amount: number): void {
  const { flows, run, scene } = play
  const isCast = scene.outcome === 'cast'
  const payers = groupBy(flows, (flow) => (isSacrificed(flow) ? 'sacrifices' : flow.source?.list))
  const paid: string[] = []
  const deaths: RunningFlow[] = []

  for (const payer of ORDER_OF_PAYING[isCast ? 'cast' : 'failed']) {
    const paying = payers.get(payer) ?? []
    const shares = apportion(amount, paying.flatMap(dueFrom))
    const payments = paying.map((flow, i) => ({ flow, own: shares[2 * i]!, granted: shares[2 * i + 1]! }))
    if (payer === 'sacrifices') deaths.push(...payments.flatMap(({ flow, own }) => (own > 0 || isCast ? flow : [])))

    for (const [{ name }, its] of groupBy(payments, ({ flow }) => flow.source!.record)) {
      const [own, granted] = [sumBy(its, (each) => each.own), sumBy(its, (each) => each.granted)]
      if (own + granted === 0) continue
      amount -= own + granted
      paid.push(`${name} ${figure(own + granted)}${granted > 0 ? ` (${figure(granted)} granted)` : ''}`)
      const charged = sumBy(its, (each) => chargeFor(each.flow, each.own))
      if (payer !== 'sacrifices') drain(play.draft, its[0]!.flow.source!, charged, granted, run.rules)
    }
  }

  for (const { source, heads } of deaths) if (heads > 0) die(play, personIn(source)!, heads)
  if (paid.length > 0) play.say(`P.P.E. ${isCast ? 'paid' : 'drawn and lost'}: ${listedForLog(paid)}.`)
}
