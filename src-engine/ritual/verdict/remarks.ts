// What a GM should know about a ritual, beyond the rules that its links break.
import { counted, figure } from '../../base/words'
import { headsOf } from '../../campaign/campaign'
import { note, warning, withFix, withSetting, type Problem } from '../../campaign/problem'
import { RITUAL } from '../../campaign/records/ritual'
import { isCutOff, isMage } from '../../people/implants'
import { heldBy, mostHeldBy } from '../../people/pool'
import { reseat } from '../edits/ritual'
import type { Plan } from '../plan'
import { personAt } from '../setup'
import { squadsIn } from '../squads'
import type { Flow } from './flow'
import { skyRemarks } from './sky-remarks'

type Remark = (plan: Plan, flow: Flow) => Problem[]

/** G6 */
const stranded: Remark = ({ setup }, { mages }) =>
  [...mages].flatMap(([id, { stranded: amount }]) => {
    if (amount === 0) return []
    const problem = warning('G6', `${personAt(setup, id)?.name} is full, so ${figure(amount)} P.P.E. is stranded.`)
    return withSetting(
      problem,
      'Let mages refill',
      { list: 'rituals', id: setup.ritual.id },
      ['rules', 'magesRefill'],
      true,
    )
  })

/** G3: a mage with donors of his own, and no link onward. */
const deadEnds: Remark = ({ setup, admissions }) => {
  const linked = new Set([RITUAL, setup.leader?.id, ...admissions.map(({ link }) => link.from)])
  const receivers = new Set(admissions.flatMap(({ link, giving }) => (giving > 0 ? link.to : [])))
  const onward = setup.rules.participants || !setup.leader ? RITUAL : setup.leader.id
  return [...receivers]
    .filter((id) => !linked.has(id))
    .map((source) => {
      const problem = warning('G3', `${personAt(setup, source)?.name} has donors, but no link to pass their energy on.`)
      return withFix(problem, 'Link onward', (label) =>
        reseat(setup.ritual.id, label, (seating) =>
          seating.shift({ source, heads: headsOf(setup.sources.get(source)!) }, { to: onward, sacrifice: false }),
        ),
      )
    })
}

/** P3, F1: the GM's figure stands, but he is told. */
const overfull: Remark = ({ setup: { sources, rules } }) =>
  [...sources.values()].flatMap(({ list, record }) => {
    if (list === 'fetishes' && record.stored > record.capacity) {
      return warning(
        'G8',
        `${record.name} holds ${figure(record.stored)}, over its capacity of ${figure(record.capacity)}.`,
      )
    }
    if (list !== 'characters' || record.current === undefined || !isMage(record)) return []
    const [held, most] = [heldBy(record, rules).value, mostHeldBy(record, rules)]
    return held > most ? warning('P3', `${record.name} holds ${figure(held)}, but can hold only ${figure(most)}.`) : []
  })

/** G8, P2 */
const leadersLot: Remark = ({ setup: { leader, ritual } }) => {
  if (!leader) return []
  const isSacrificed = ritual.links.some(({ from, to, sacrifice }) => from === leader.id && to === RITUAL && sacrifice)
  return [
    ...(isSacrificed ? [warning('G8', `${leader.name} leads, so counts as alive and not as a sacrifice.`)] : []),
    ...(isMage(leader) && isCutOff(leader)
      ? [note('P2', `Implants cut ${leader.name} off from all outside energy.`)]
      : []),
  ]
}

/** R8 */
const lateThreats: Remark = ({ setup, runs }) => {
  const { rounds } = runs.at(-1)!
  const late = setup.ritual.threats.filter(({ round }) => round >= rounds).length
  return late > 0 ? [note('R8', `The ritual is over by round ${rounds}, too soon for ${counted(late, 'threat')}.`)] : []
}

/** R8 */
const greedyThreats: Remark = (plan) =>
  [...squadsIn(plan).shortOfHeads].map(([threat, heads]) => {
    const lack = `only ${figure(heads)} of the ${figure(plan.setup.ritual.threats[threat]!.count!)} that it names`
    return warning(
      'R8',
      `Threat ${threat + 1} can remove ${lack}: any others give nothing, or fall to earlier threats.`,
    )
  })

export const remarksOn: Remark = (plan, flow) =>
  [stranded, deadEnds, overfull, leadersLot, skyRemarks, lateThreats, greedyThreats].flatMap((remark) =>
    remark(plan, flow),
  )
