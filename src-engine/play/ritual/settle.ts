// The end of a ritual: who pays, and what comes of it.
import { apportion, sumBy } from '../../base/arithmetic'
import { groupBy } from '../../base/group-by'
import { counted, figure } from '../../base/words'
import { personIn, type Source } from '../../campaign/campaign'
import type { RitualScene } from '../../campaign/records/scene'
import { rollUnder } from '../../dice/roller'
import { leyPointsFor } from '../../ley/draw'
import { verdictOf } from '../../ritual/verdict/verdict'
import { takeEffect } from '../casting/effect'
import { die } from '../death'
import { listedForLog } from '../log'
import type { MoveContext } from '../move'
import { drain } from '../pay'
import { chargeFor, dueFrom, isSacrificed, type RunningFlow } from './flows'
import type { RunningRitual } from './running'

type Payer = Source['list'] | 'sacrifices'

/** A planned death is not wasted, and nobody dies for a failure that the others can pay for (ruling). */
const ORDER_OF_PAYING: Record<'cast' | 'failed', Payer[]> = {
  cast: ['sacrifices', 'props', 'characters', 'fetishes'],
  failed: ['props', 'characters', 'fetishes', 'sacrifices'],
}

/** The last round is over. */
export function conclude(play: MoveContext, running: RunningRitual, scene: RitualScene): void {
  const { plan, run } = running
  const leader = running.leader!
  const spell = plan.setup.spell
  const cost = plan.cost.value
  const verdict = verdictOf(plan)
  const fromLey = Math.max(0, cost - scene.gathered)

  if (plan.isAllowed && fromLey <= run.ley.amount) {
    scene.outcome = 'cast'
    play.say(`${leader.name} completes ${scene.name}.`)
    pay(play, running, scene, scene.drawn - Math.max(0, scene.gathered - cost))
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
    fail(play, running, scene, 'short')
  }

  if (verdict.riftChance.value === 0) return
  const rift = rollUnder(play.roll, 'A rift', verdict.riftChance.value)
  play.say(`${rift.isMet ? 'A rift opens' : 'No rift opens'} (${rift.text}).`)
}

/** C5: in a ritual, what has been drawn is lost with it. No ley energy is needed, so none is drawn (R5). */
export function fail(
  play: MoveContext,
  running: RunningRitual,
  scene: RitualScene,
  outcome: 'short' | 'ruined' | 'abandoned',
): void {
  scene.outcome = outcome
  pay(play, running, scene, scene.drawn)
}

function pay(play: MoveContext, { flows, run }: RunningRitual, scene: RitualScene, amount: number): void {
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
