// Which links carry energy, and for how many heads: the rules that links break together.
import type { Id } from '../../base/fields'
import { counted, figure } from '../../base/words'
import { headsOf } from '../../campaign/campaign'
import { withFix, type Problem } from '../../campaign/problem'
import { RITUAL } from '../../campaign/records/ritual'
import { reseat } from '../edits/ritual'
import type { RitualSetup } from '../setup'
import { channelOf, donorSlots } from './limits'
import { bondOf, faultsOf, linkFault, type Bond } from './link-rules'

export interface Admission extends Bond {
  index: number
  /** The heads that the link names. */
  heads: number
  /** Those of them who give. */
  giving: number
  problems: Problem[]
}

/** One for each link, in order. */
export function admitLinks(setup: RitualSetup): Admission[] {
  const admissions = setup.ritual.links.map((link, index): Admission => {
    const { source, receiver, role } = bondOf(setup, link)
    const heads = link.count ?? headsOf(source)
    return { link, source, receiver, role, index, heads, giving: heads, problems: [] }
  })
  const others = admissions.filter((admission) => !setsLeadersPledge(admission, setup))

  for (const admission of others) {
    for (const fault of faultsOf(admission, setup)) cutTo(admission, 0, throughLeader(admission, fault, setup), setup)
  }
  linkEachHeadOnce(others, setup)
  refuseGiftsToTheDead(others, setup)
  refuseLoops(others, setup)
  fillSlotsAndPlaces(others, setup)
  return admissions
}

export const setsLeadersPledge = ({ link }: Bond, { leader }: RitualSetup): boolean =>
  link.from === leader?.id && link.to === RITUAL

/** Unless the problem brings its own fix, the heads that do not give can always stand aside. */
function cutTo(admission: Admission, heads: number, problem: Problem, setup: RitualSetup): void {
  const { fix } = moving(problem, heads > 0 ? 'Unlink the rest' : 'Unlink', admission, heads, setup)
  admission.giving = Math.min(admission.giving, heads)
  admission.problems.push({ fix, ...problem, link: admission.index })
}

/** With a fix that keeps so many heads on the link. The rest go to another receiver or, without one, stand aside. */
function moving(
  problem: Problem,
  label: string,
  { link, heads, index }: Admission,
  keep: number,
  { ritual }: RitualSetup,
  to?: Id,
) {
  const rest = { source: link.from, heads: heads - keep, link: index }
  const berth = to === undefined ? undefined : { to, sacrifice: link.sacrifice }
  return withFix(problem, label, (undoLabel) => reseat(ritual.id, undoLabel, (seating) => seating.shift(rest, berth)))
}

/** G9, G3: each head has one link, and the leader's is to the ritual. */
function linkEachHeadOnce(admissions: Admission[], setup: RitualSetup): void {
  const { leader } = setup
  const linked = new Map<Id, number>()
  for (const admission of admissions) {
    const { id, name } = admission.source.record
    const all = headsOf(admission.source)
    const left = Math.max(0, all - (linked.get(id) ?? 0))
    linked.set(id, (linked.get(id) ?? 0) + admission.heads)

    if (id === leader?.id) {
      cutTo(admission, 0, linkFault('G3', 'the leader', `${name} leads, so can give only to the ritual.`), setup)
    } else if (admission.heads > left) {
      const shortage = `only ${figure(left)} of ${figure(all)} are left for a link of ${figure(admission.heads)}`
      cutTo(
        admission,
        left,
        linkFault(
          'G9',
          all === 1 ? 'already linked' : 'too few heads',
          all === 1 && left === 0 ? `${name} is already linked.` : `${name}: ${shortage}.`,
        ),
        setup,
      )
    }
  }
}

/** G8 */
function refuseGiftsToTheDead(admissions: Admission[], setup: RitualSetup): void {
  const dead = new Set(admissions.filter((each) => each.role === 'sacrifice' && each.giving > 0).map(giverOf))
  for (const admission of admissions.filter(({ link }) => dead.has(link.to))) {
    const message = `${admission.receiver?.name} is sacrificed, so takes nothing from ${admission.source.record.name}.`
    cutTo(admission, 0, linkFault('G8', 'given to a sacrifice', message), setup)
  }
}

const giverOf = ({ link }: Admission): Id => link.from

/** G3 */
function refuseLoops(admissions: Admission[], setup: RitualSetup): void {
  const { leader } = setup
  const outgoing = new Map(
    admissions
      .filter(({ source }) => headsOf(source) === 1)
      .toReversed()
      .map((admission) => [giverOf(admission), admission]),
  )
  if (leader) outgoing.delete(leader.id)

  const walked = new Set<Admission>()
  for (const start of outgoing.values()) {
    const trail: Admission[] = []
    let next: Admission | undefined = start
    for (; next && !walked.has(next); next = outgoing.get(next.link.to)) {
      walked.add(next)
      trail.push(next)
    }
    const loopStart = next ? trail.indexOf(next) : -1
    for (const admission of loopStart < 0 ? [] : trail.slice(loopStart)) {
      cutTo(
        admission,
        0,
        linkFault('G3', 'a loop', `The link from ${admission.source.record.name} is part of a loop.`),
        setup,
      )
    }
  }
}

/** G2, G5: in the order listed, and only for links that break no other rule. */
function fillSlotsAndPlaces(admissions: Admission[], setup: RitualSetup): void {
  const { rules } = setup
  const taken = new Map<Id, number>()
  for (const admission of admissions) {
    const { link, role, receiver, giving } = admission
    if (!receiver || (role !== 'donor' && role !== 'participant')) continue

    const limit = role === 'donor' ? donorSlots(receiver, rules) : channelOf(receiver, rules)
    const free = limit - (taken.get(link.to) ?? 0)
    taken.set(link.to, limit - free + Math.min(giving, free))
    if (giving <= free) continue

    const who = `${admission.heads > 1 ? `${figure(giving - free)} of ` : ''}${admission.source.record.name}`
    const problem =
      role === 'donor'
        ? linkFault(
            'G5',
            'no free slot',
            `${receiver.name} can coordinate only ${counted(limit, 'donor')}: no slot for ${who}.`,
          )
        : linkFault(
            'G2',
            'no place left',
            `${receiver.name} can channel only ${counted(limit, 'participant')}: no place for ${who}.`,
          )
    const toCircle = moving(problem, 'Send to the circle', admission, free, setup, RITUAL)
    cutTo(admission, free, role === 'donor' && couldGiveTo(RITUAL, admission, setup) ? toCircle : problem, setup)
  }
}

const couldGiveTo = (to: Id, { link }: Admission, setup: RitualSetup): boolean =>
  faultsOf(bondOf(setup, { ...link, to }), setup).length === 0

/** G1: what needs no slot can simply go to the leader, which beats changing the rules. */
function throughLeader(admission: Admission, fault: Problem, setup: RitualSetup): Problem {
  const { leader } = setup
  if (fault.rule !== 'G1' || admission.role === 'participant' || !leader || !couldGiveTo(leader.id, admission, setup))
    return fault
  return moving(fault, 'Give to the leader', admission, 0, setup, leader.id)
}
