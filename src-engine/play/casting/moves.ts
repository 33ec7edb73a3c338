// Casting a spell in play.
import { Refusal } from '../../base/refusal'
import { counted, figure } from '../../base/words'
import { sourceOf } from '../../campaign/campaign'
import { hasError } from '../../campaign/problem'
import { amountOf, loanName, type Payment } from '../../casting/payment'
import type { CastingSetup } from '../../casting/setup'
import { faceTrouble, type Trouble } from '../../casting/trouble'
import { castingVerdictOf, spellNameIn } from '../../casting/verdict'
import { listedForLog } from '../log'
import type { Move, MoveContext } from '../move'
import { drain } from '../pay'
import { takeEffect } from './effect'

/** C2: the cost is paid whatever the target then does. */
export const cast = (setup: CastingSetup, payment: Payment): Move => ({
  label: `cast ${spellNameIn(setup)}`,
  make(play) {
    const { problems, boost, save } = castingVerdictOf(setup)
    if (hasError(problems)) throw new Refusal(problems[0]!.message)
    if (payment.short > 0) throw new Refusal(`${setup.caster!.name} is ${figure(payment.short)} P.P.E. short.`)
    pay(play, setup, payment)
    const { lowered, target } = setup.casting
    const saving = { ...target, saveBonus: save.bonus.value }
    takeEffect(play, { ...setup, lowered, boost, saveTarget: save.target.value, target: saving })
  },
})

function pay({ draft, say }: MoveContext, setup: CastingSetup, { cost, own, lending }: Payment): void {
  const caster = setup.caster!
  const paid = Object.fromEntries(own.purses.map(({ purse, pays }) => [purse, pays]))
  drain(draft, sourceOf(caster), paid.own!, paid.granted!, setup.rules)
  draft.characters.byId.get(caster.id)!.leyPointsSpent += own.leyPoints
  const loans = lending?.loans ?? []
  for (const loan of loans) drain(draft, loan.source, loan.own, loan.granted, setup.rules)

  const points = own.leyPoints > 0 ? ` (${counted(own.leyPoints, 'point')})` : ''
  const sources = { own: 'held', granted: `granted by ${caster.granted?.patron}`, ley: `from the ley${points}` }
  const parts = [
    ...own.purses.flatMap(({ purse, pays }) => (pays > 0 ? `${figure(pays)} ${sources[purse]}` : [])),
    ...loans.map((loan) => `${figure(amountOf(loan))} from ${loanName(loan)}`),
  ]
  const from = paid.own === cost ? '' : `: ${listedForLog(parts)}.`
  say(`${caster.name} casts ${spellNameIn(setup)} for ${figure(cost)} P.P.E.${from}`)
}

/** C5 */
export const troubleMidCast = (setup: CastingSetup, trouble: Trouble): Move => ({
  label: `a ${trouble} mid-cast`,
  make({ roll, say }) {
    const { isInterrupted, text } = faceTrouble(trouble, setup.caster!, setup.rules, roll)
    say(`${text}.${isInterrupted ? ' The spell must be begun again; no P.P.E. is lost.' : ''}`)
  },
})
