// For a caster who is short: a pyramid of donors, or a ritual. Both need a search, so the window asks a worker.
import type { Link, Ritual } from '../../campaign/records/ritual'
import { spellSchema } from '../../campaign/records/spell'
import { counted, figure } from '../../base/words'
import { arrange, HASTY } from '../../ritual/arrange/arrange'
import { peopleIn, supplyOf } from '../../ritual/balance'
import { oddsOf } from '../../ritual/odds/odds'
import { planRitual } from '../../ritual/plan'
import { revised } from '../../ritual/revision'
import type { RitualSetup } from '../../ritual/setup'
import { provisoOf } from '../../ritual/verdict/luck'
import { castingTimeText, verdictOf } from '../../ritual/verdict/verdict'
import { outsideRitual } from './lending'

export interface Shortfall {
  gathering: RitualSetup
  /** Before C4. */
  bareCost: number
  /** What the caster cannot pay by herself. */
  short: number
  /** Whether those who can lend straight to her are too few. */
  wantsPyramid: boolean
}

export interface LastResorts {
  /** Links that cover the shortfall outside a ritual, if any do. */
  pyramid: Link[] | undefined
  ritual: { isAllowed: boolean; isEnough: boolean; text: string; record: Ritual }
}

export const lastResorts = (shortfall: Shortfall): LastResorts => ({
  pyramid: shortfall.wantsPyramid ? pyramidFor(shortfall) : undefined,
  ritual: ritualFor(shortfall),
})

/** A bare cost is taken as a spell of the shortest ritual (R2). */
const costing = ({ spell }: RitualSetup, cost: number) => ({
  ...(spell ?? spellSchema.parse({ id: 'The spell', level: 7, cost })),
  cost,
})

const arranged = (setup: RitualSetup) => revised(setup, arrange(setup, 'fewest', HASTY).revision ?? {})

function pyramidFor({ gathering, short }: Shortfall): Link[] | undefined {
  // The shortfall is already net of the ley and of armor, and one spell has no channel to limit it.
  const { armor, arts } = gathering.leader!
  const record = {
    ...gathering.leader!,
    channel: Number.MAX_SAFE_INTEGER,
    armor: { ...armor, insulating: 0, powered: false },
    arts: { ...arts, ley: false },
  }
  const alone = revised(outsideRitual(gathering), { sources: [{ list: 'characters', record }] })
  const wanted = supplyOf(planRitual(alone)) + short
  const best = arranged({ ...alone, spell: costing(gathering, wanted) })
  return supplyOf(planRitual(best)) >= wanted ? best.ritual.links : undefined
}

function ritualFor({ gathering, bareCost }: Shortfall): LastResorts['ritual'] {
  const setup = { ...gathering, spell: costing(gathering, bareCost) }
  const plan = planRitual(planRitual(setup).isAllowed ? arranged(setup) : setup)
  const verdict = verdictOf(plan)
  const { available, cost, castable, saveTarget, problems } = verdict
  const answer = (text: string) => ({
    isAllowed: plan.isAllowed,
    isEnough: castable,
    text,
    record: { ...plan.setup.ritual, present: [] },
  })

  if (!plan.isAllowed) return answer(`A ritual is ruled out. ${problems[0]!.message}`)
  const amounts = `${figure(available.value)} of ${figure(cost.value)} P.P.E.`
  const proviso = provisoOf(castable, verdict.luck, oddsOf(plan))
  if (!castable) return answer(`A ritual would fall short too${proviso}, at ${amounts}`)
  const others = peopleIn(plan) > 0 ? `with ${counted(peopleIn(plan), 'other')}` : 'alone'
  const condition = gathering.spell ? '' : ', if the spell is of level 7 to 10'
  return answer(
    `A ritual would do it ${others}${proviso}: ${castingTimeText(verdict)}, save ${saveTarget.value}${condition}.`,
  )
}
