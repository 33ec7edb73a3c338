// Remedies that change how, where or when the same people work.
import { LIMITS } from '../../base/fields'
import { DAY, instantOf, timestampOf, type Timestamp } from '../../base/instant'
import { figure } from '../../base/words'
import { sourceOf } from '../../campaign/campaign'
import { isInsulated } from '../../casting/cost'
import { HASTY } from '../../gathering/arrange/arrange'
import { ECLIPSES, SEASONS, TIMES, type Sky, type SkyEvent } from '../../rules/sky-events'
import { instantText } from '../../sky/dates'
import { eventsIn, skyProblems, skyText } from '../../sky/spans'
import { arrange } from '../arrangement'
import { betterPlaces } from '../better-places'
import { bestDates } from '../dates/best-dates'
import { coversCost, replanned, type RitualPlan } from '../plan'
import type { Variant, RitualSetup } from '../setup'
import { moreCultists, type RemedyOf } from './newcomers'
import { smallest, type Remedy } from './remedy'

const relinking: RemedyOf = ({ setup }) => {
  const { variant } = arrange(setup, 'most', HASTY)
  return variant && { label: 'Relink those who are here', variant }
}

const armorOff: RemedyOf = ({ setup: { leader } }) => {
  if (!leader || !isInsulated(leader)) return undefined
  const record = { ...leader, armor: { insulating: 0, powered: false } }
  return { label: `Have ${leader.name} take the armor off`, variant: { sources: [sourceOf(record)] } }
}

/** G2: alone if that is enough; otherwise with the cultists for whom the circle has no place. */
const widerChannel: RemedyOf = (plan, newcomers) => {
  const leader = plan.setup.leader!
  const leaderWith = (channel: number) => sourceOf({ ...leader, channel })
  const ruling = (lead: string, { ritual, sources = [] }: Variant = {}) =>
    smallest(plan, plan.runs[0]!.channel + 1, LIMITS.ppe, (channel) => ({
      label: `${lead} that ${leader.name} can channel ${figure(channel)} a round`,
      variant: { ritual, sources: [...sources, leaderWith(channel)] },
    }))

  const alone = ruling('Rule')
  if (alone || moreCultists(plan, newcomers)) return alone
  const cultists = moreCultists(replanned(plan, { sources: [leaderWith(LIMITS.ppe)] }), newcomers)
  return cultists && ruling(`${cultists.label}, and rule`, cultists.variant)
}

const betterPlace: RemedyOf = (plan) =>
  betterPlaces(plan.setup)
    .map(({ words, ritual }): Remedy => ({ label: `Hold it ${words}`, variant: { ritual } }))
    .find(({ variant }) => coversCost(replanned(plan, variant)))

/** About how many days a GM would wait for each. */
const WAIT: Record<SkyEvent, number> = {
  noon: 1.1,
  midnight: 1.2,
  dawn: 1.3,
  sunset: 1.4,
  equinox: 180,
  solstice: 181,
  lunar: 400,
  'partial-solar': 900,
  'total-solar': 135_000,
}

const waitFor = (sky: Sky): number => eventsIn(sky).reduce((days, event) => days * WAIT[event], 1)

/** Every sky that can happen, the commonest first. */
const SKIES: Sky[] = [undefined, ...TIMES]
  .flatMap((time) => [undefined, ...SEASONS].map((season) => ({ ...(time && { time }), ...(season && { season }) })))
  .flatMap((sky) => [sky, ...ECLIPSES.map((eclipse) => ({ ...sky, eclipse }))])
  .filter((sky) => eventsIn(sky).length > 0 && skyProblems(sky).length === 0)
  .toSorted((a, b) => waitFor(a) - waitFor(b))

/** The commonest sky that covers the cost. */
function skyThatCovers(plan: RitualPlan): Remedy | undefined {
  const sky = SKIES.find((tried) => coversCost(replanned(plan, { ritual: { sky: tried } })))
  return sky && { label: `Wait for a better sky: ${skyText(sky).toLowerCase()}`, variant: { ritual: { sky } } }
}

/** The first date that covers the cost, from the day before the one that it has, so that a near miss is put right. */
function dateThatCovers(setup: RitualSetup, start: Timestamp): Remedy | undefined {
  const { soonest } = bestDates(setup, Math.max(setup.now, instantOf(start) - DAY))
  if (!soonest) return undefined
  const label = `Begin on ${instantText(soonest.start, setup.skySetup.calendar)} (${soonest.name})`
  return { label, variant: { ritual: { start: timestampOf(soonest.start) } } }
}

/** Here if any sky will do here, and otherwise at the nearest place where one will. */
const betterSky: RemedyOf = (plan) => {
  const { start } = plan.setup.ritual
  for (const { words, ritual } of [{ words: '', ritual: {} }, ...betterPlaces(plan.setup)]) {
    const there = replanned(plan, { ritual })
    if (coversCost(there)) return undefined
    const wait = start === undefined ? skyThatCovers(there) : dateThatCovers(there.setup, start)
    const variant = { ritual: { ...ritual, ...wait?.variant.ritual } }
    if (wait) return { label: `${wait.label}${words && `, ${words}`}`, variant }
  }
  return undefined
}

export const EASY_REMEDIES = [relinking, armorOff, betterPlace]
export const FAR_FETCHED_REMEDIES = [widerChannel, betterSky]
