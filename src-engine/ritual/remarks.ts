// What a GM should know about a ritual, beyond the rules that its links break.
import { RITUAL } from '../campaign/records/ritual'
import { note, warning } from '../explain/problem'
import { counted, figure } from '../explain/words'
import { isCutOff, isMage } from '../people/implants'
import { heldBy, mostHeldBy } from '../people/pool'
import { leyDraw } from '../ley/draw'
import { riftChance } from '../ley/rift'
import { isAtNexus, isAtSuperNexus } from '../ley/zone'
import { eventsIn, skyAt, skyProblems } from '../sky/spans'
import { fixedBy, type RitualProblem } from './fix'
import type { Flow } from './flow'
import type { Plan } from './plan'
import { personAt } from './setup'

type Remark = (plan: Plan, flow: Flow) => RitualProblem[]

/** G6 */
const stranded: Remark = ({ setup }, { mages }) =>
  [...mages].flatMap(([id, { stranded: amount }]) => {
    if (amount === 0) return []
    const problem = warning('G6', `${personAt(setup, id)?.name} is full, so ${figure(amount)} P.P.E. is stranded.`)
    return fixedBy(problem, 'Let mages refill', { kind: 'set-rules', rules: { magesRefill: true } })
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
      return fixedBy(problem, 'Link onward', { kind: 'link', source, to: onward })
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
    const [held, most] = [heldBy(record).value, mostHeldBy(record, rules)]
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

/** L4, L6: a sky that changes nothing should not look as if it counts. */
const idleSky: Remark = ({ setup: { place, leader, rules, sky: spans }, runs }) => {
  const [sky, { ley, rounds }] = [skyAt(spans, 0), runs[0]!]
  if (!leader || eventsIn(sky).length === 0) return []
  const addsEnergy = ley.amount > leyDraw(leader, place, {}, rounds, rules).amount
  if (addsEnergy || riftChance(place, sky, rules).value > 0) return []

  if (rules.leyDraw === 'classic') {
    const problem = note('L4', 'This sky adds no energy: the classic draw counts only what you enter in the sky table.')
    return [fixedBy(problem, 'Use the d20 draw', { kind: 'set-rules', rules: { leyDraw: 'd20' } })]
  }
  const why = isAtNexus(place) ? (ley.reason ?? 'Nothing in it raises the yield.') : 'The sky counts only at a nexus.'
  return [note('L6', `This sky adds no energy. ${why}`)]
}

/** L1, L7, L8 */
const surroundings: Remark = ({ setup: { place, rules, sky: spans } }) => {
  const sky = skyAt(spans, 0)
  const isConfluence =
    rules.leyDraw === 'd20' && isAtNexus(place) && sky.eclipse && (sky.season ?? isAtSuperNexus(place))
  return [
    ...skyProblems(sky),
    ...(place.superNexus && !isAtNexus(place)
      ? [note('L1', 'A super-nexus counts only for a ritual held on it.')]
      : []),
    ...(isConfluence ? [note('L7', 'So great a confluence will draw other creatures to the nexus.')] : []),
  ]
}

/** R8 */
const lateThreats: Remark = ({ setup, runs }) => {
  const { rounds } = runs.at(-1)!
  const late = setup.ritual.threats.filter(({ round }) => round >= rounds).length
  return late > 0 ? [note('R8', `The ritual is over by round ${rounds}, too soon for ${counted(late, 'threat')}.`)] : []
}

export const remarksOn: Remark = (plan, flow) =>
  [stranded, deadEnds, overfull, leadersLot, idleSky, surroundings, lateThreats].flatMap((remark) => remark(plan, flow))
