// The rules that a ritual's links break, each with a fix.
import type { Id } from '../../base/fields'
import { withFix, withSetting, type Problem } from '../../campaign/problem'
import { RITUAL } from '../../campaign/records/ritual'
import { whyNoLink, type CheckedLink, type Destination } from '../../gathering/link-rules'
import type { Rules } from '../../rules/rules'
import { relink } from '../edits/ritual'
import type { RitualPlan } from '../plan'
import type { RitualSetup } from '../setup'

/** With a fix that sets one of the ritual's own switches, and says so wherever it is offered. */
export const withSwitch = (
  problem: Problem,
  label: string,
  { ritual }: RitualSetup,
  name: keyof Rules,
  value: unknown,
) => withSetting(problem, `${label} (changes a house rule)`, { list: 'rituals', id: ritual.id }, ['rules', name], value)

export const linkProblems = ({ setup, links }: RitualPlan): Problem[] =>
  links.flatMap((checked) => checked.faults.map((each) => ({ ...fixed(each, checked, setup), link: checked.index })))

function fixed({ problem, allows }: CheckedLink['faults'][0], checked: CheckedLink, setup: RitualSetup): Problem {
  const { link, source, role, heads, index } = checked
  const { ritual, leader } = setup
  const toward = (to: Id) => ({ to, sacrifice: link.sacrifice })
  const couldGiveTo = (to: Id) => !whyNoLink(setup, source, toward(to))
  const movingTheRest = (label: string, destination?: Destination) =>
    withFix(problem, label, (undoLabel) =>
      relink(ritual.id, undoLabel, (links) => links.move({ source, heads: heads - allows, index }, destination)),
    )

  if (problem.rule === 'G1') {
    // What needs no slot can simply go to the leader, which beats changing the rules.
    return role !== 'participant' && leader && couldGiveTo(leader.id)
      ? movingTheRest('Give to the leader', toward(leader.id))
      : withSwitch(problem, 'Allow participants', setup, 'participants', true)
  }
  if (problem.rule === 'G5' && couldGiveTo(RITUAL)) return movingTheRest('Send to the circle', toward(RITUAL))
  return problem.fix ? problem : movingTheRest(allows > 0 ? 'Unlink the rest' : 'Unlink')
}
