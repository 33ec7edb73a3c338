// What the verdict and the odds both work from.
import { costOf } from '../casting/cost'
import { hasError } from '../campaign/problem'
import { total, type Line, type Total } from '../rules/total'
import { admitLinks, setsLeadersPledge, type Admission } from './links/admission'
import { eligibilityProblems } from './eligibility'
import { lengthsOf, type Length } from './length'
import { channelOf } from './links/limits'
import type { Performance } from './play'
import { revised, type Revision } from './revision'
import type { RitualSetup } from './setup'
import { leyOver } from './spanned'
import { streamsOf, type Stream } from './links/streams'

/** The ritual at one of its possible lengths. */
export interface Run extends Length, Performance {
  ley: Line
}

export interface Plan {
  setup: RitualSetup
  admissions: Admission[]
  streams: Stream[]
  cost: Total
  /** R1 */
  isAllowed: boolean
  /** Shortest first. */
  runs: Run[]
}

export function planRitual(setup: RitualSetup): Plan {
  const { spell, leader, rules } = setup
  const admissions = admitLinks(setup)
  const channel = leader ? channelOf(leader, rules) : Infinity
  const isGroup = admissions.some(
    (admission) => admission.role !== 'object' && admission.giving > 0 && !setsLeadersPledge(admission, setup),
  )
  return {
    setup,
    admissions,
    streams: streamsOf(setup, admissions),
    cost: spell ? costOf(spell, leader, rules) : total('ppe', []),
    isAllowed: !hasError(eligibilityProblems(setup)),
    runs: lengthsOf(spell, rules).map((length) => ({
      ...length,
      channel,
      isGroup,
      rules,
      ley: leyOver(length, setup),
    })),
  }
}

/** The plan as it would be after a revision. One that moves only the place or the sky leaves the links as they are. */
export function replanned(plan: Plan, revision: Revision): Plan {
  const setup = revised(plan.setup, revision)
  if (revision.sources || revision.ritual?.links) return planRitual(setup)
  return { ...plan, setup, runs: plan.runs.map((run) => ({ ...run, ley: leyOver(run, setup) })) }
}
