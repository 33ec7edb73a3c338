// A ritual scene, with all that its moves and its view need looked up.
import type { Campaign } from '../../campaign/campaign'
import type { Character } from '../../campaign/records/character'
import type { RitualScene } from '../../campaign/records/scene'
import { rowAt } from '../../campaign/table'
import { total, type Total } from '../../rules/total'
import { planRitual, type Plan, type Run } from '../../ritual/plan'
import { step, type RitualState } from '../../ritual/play'
import { setUpRitual } from '../../ritual/setup'
import { hazardsIn, type Hazard } from '../../ritual/threats'
import { nowIn } from '../../sky/clock'
import { instantOf, SECOND } from '../../base/instant'
import { circleOf, type Circle } from './circle'

export interface Stage {
  scene: RitualScene
  /** The ritual's spell, place and sky, at the length that was rolled. Its links are the circle's business. */
  plan: Plan
  run: Run
  leader: Character | undefined
  circle: Circle
  state: RitualState
  /** R8: the next of the threats that the GM planned. */
  threat: Hazard | undefined
}

/** Undefined if its ritual has been deleted. */
export function stageOf(campaign: Campaign, scene: RitualScene): Stage | undefined {
  const ritual = rowAt(campaign.rituals, scene.ritual)
  if (!ritual) return undefined
  const leader = rowAt(campaign.characters, scene.seats[0]!.source)
  const start = ritual.start && scene.start
  const plan = planRitual(setUpRitual(campaign, { ...ritual, start, leader: leader?.id, links: [], present: [] }))
  const { minutes, rounds, channel, isGroup, round, gathered } = scene
  const run = { ...(plan.runs.find((each) => each.minutes === minutes) ?? plan.runs[0]!), rounds, channel, isGroup }
  const circle = circleOf(campaign, scene.seats, run.rules)
  return {
    scene,
    plan: { ...plan, runs: [run] },
    run,
    leader,
    circle,
    state: { round, gathered, supply: circle.supply, isRuined: scene.outcome === 'ruined' },
    threat: hazardsIn(run, plan)[scene.threatsFaced],
  }
}

/** R4, R5: what it will end with if nothing more goes wrong. */
export function outlookOf({ state, run }: Stage): Total {
  const end = step(state, { kind: 'chant', throughRound: run.rounds }, run)
  return total('ppe', [
    { label: 'Gathered so far', amount: state.gathered, rule: 'R4' },
    { label: 'Still to come', amount: end.gathered - state.gathered, rule: 'R4' },
    run.ley,
  ])
}

export const isThreatDue = ({ threat, scene }: Stage): boolean => threat !== undefined && threat.round <= scene.round

export const secondsInto = (campaign: Campaign, { start }: RitualScene): number =>
  (nowIn(campaign) - instantOf(start)) / SECOND

/** R7: a restart is immediate for as long as an interruption could have lasted (ruling). */
export function carriedOver(campaign: Campaign, { scene, run }: Stage): number {
  const { ruinedAfter = -Infinity, gathered } = scene
  return secondsInto(campaign, scene) - ruinedAfter <= run.rules.ruinSeconds ? gathered : 0
}
