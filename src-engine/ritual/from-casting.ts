// For a caster who is short: whether a ritual with those at hand would do it.
import { counted, figure } from '../base/words'
import type { Campaign } from '../campaign/campaign'
import type { Casting } from '../campaign/records/casting'
import { ritualSchema, type Ritual } from '../campaign/records/ritual'
import { spellSchema } from '../campaign/records/spell'
import { HASTY } from '../gathering/arrange/arrange'
import { peopleIn } from '../gathering/gathering'
import type { GatheringSetup } from '../gathering/setup'
import { arrange } from './arrangement'
import { oddsOf } from './odds/odds'
import { planRitual, replanned, type RitualPlan } from './plan'
import { setUpRitual, type RitualSetup } from './setup'
import { provisoOf } from './verdict/luck'
import { castingTimeText, verdictOf, type Verdict } from './verdict/verdict'

/** With nobody linked. A bare cost is taken as a spell of the shortest ritual (R2). */
export function castingAsRitual(campaign: Campaign, casting: Casting, atHand: GatheringSetup): RitualSetup {
  const { id, name, rules, caster: leader, spell, place, sky } = casting
  const start = casting.skyFromClock ? campaign.calendar.clock : undefined
  const fields = { leader, spell, place, sky, start, present: [...atHand.sources.keys()].slice(1) }
  const setup = setUpRitual(campaign, { ...ritualSchema.parse({ id, name, rules }), ...fields })
  const cost = casting.cost ?? setup.spell!.cost
  return { ...setup, spell: { ...(setup.spell ?? spellSchema.parse({ id: 'The spell', level: 7, cost })), cost } }
}

/** With the fewest people who cover the cost. It is a search, so the window asks a worker. */
export function ritualOffer(setup: RitualSetup) {
  const unlinked = planRitual(setup)
  const { isAllowed } = unlinked
  const plan = isAllowed ? replanned(unlinked, arrange(setup, 'fewest', HASTY).variant ?? {}) : unlinked
  const verdict = verdictOf(plan)
  const record: Ritual = { ...plan.setup.ritual, present: [] }
  return { isAllowed, isEnough: verdict.castable, text: offerText(plan, verdict), record }
}

function offerText(plan: RitualPlan, verdict: Verdict): string {
  const { available, cost, castable, saveTarget, problems } = verdict
  if (!plan.isAllowed) return `A ritual is ruled out. ${problems[0]!.message}`
  const proviso = provisoOf(castable, verdict.luck, oddsOf(plan))
  if (!castable)
    return `A ritual would fall short too${proviso}, at ${figure(available.value)} of ${figure(cost.value)} P.P.E.`
  const others = peopleIn(plan) > 0 ? `with ${counted(peopleIn(plan), 'other')}` : 'alone'
  const condition = plan.setup.ritual.spell ? '' : ', if the spell is of level 7 to 10'
  return `A ritual would do it ${others}${proviso}: ${castingTimeText(verdict)}, save ${saveTarget.value}${condition}.`
}
