// C8: filling up before a spell. The gathering rules are the ritual's, so a loan is reckoned as links to the caster.
import { percent } from '../../base/words'
import { headsOf, type Campaign, type Source } from '../../campaign/campaign'
import type { Problem } from '../../campaign/problem'
import type { Character } from '../../campaign/records/character'
import { ritualSchema, type Link } from '../../campaign/records/ritual'
import { rowsOf } from '../../campaign/table'
import type { CastingSetup } from '../../casting/setup'
import { breakInChance } from '../../fetish/locks'
import { sharePatron, spaceLeftIn } from '../../people/pool'
import { donorSlots } from '../../ritual/links/limits'
import { bondOf, faultsOf } from '../../ritual/links/link-rules'
import { offerOf } from '../../ritual/links/offer'
import { ownReaching } from '../../ritual/links/shares'
import { planRitual } from '../../ritual/plan'
import { revised } from '../../ritual/revision'
import { setUpRitual, type RitualSetup } from '../../ritual/setup'
import { gatheringTime } from '../../ritual/verdict/gathering-time'
import type { Rules } from '../../rules/rules'
import { sumOf, type Total } from '../../rules/total'

export interface Lender {
  source: Source
  /** For each head. */
  own: number
  granted: number
  isAbsent: boolean
  /** Why he cannot lend to the caster herself. */
  bar: string | undefined
}

export interface Loan {
  source: Source
  heads: number
  own: number
  granted: number
  /** The mage that it passes through, if it is not the caster who takes it. */
  through: string | undefined
}

export interface Lending {
  loans: Loan[]
  /** What the loans leave unpaid. */
  short: number
  /** G5 */
  time: Total
  halfActions: number
}

const ownOf = (source: Source, rules: Rules): number => sumOf(offerOf(source, { sacrifice: false }, rules))

/** The casting as a ritual with nobody linked, and every adult and fetish that is at hand present. */
export function gatheringFor(campaign: Campaign, { casting }: CastingSetup): RitualSetup {
  const { caster: leader, spell, place, sky } = casting
  const absent = new Set(casting.absent)
  const present = possibleLenders(campaign, leader).flatMap(({ record: { id } }) => (absent.has(id) ? [] : id))
  const blank = ritualSchema.parse({ id: casting.id, name: casting.name, rules: casting.rules })
  const start = casting.skyFromClock ? campaign.calendar.clock : undefined
  return setUpRitual(campaign, { ...blank, leader, spell, place, sky, start, present })
}

const possibleLenders = ({ characters, fetishes }: Campaign, caster: string | undefined): Source[] => [
  ...rowsOf(fetishes).map((record): Source => ({ list: 'fetishes', record })),
  ...rowsOf(characters)
    .filter(({ id, age, dead }) => id !== caster && age === 'adult' && !dead)
    .map((record): Source => ({ list: 'characters', record })),
]

/** Everyone with something to lend: fetishes first, since they take no time, and then the richest. */
export function lendersTo(caster: Character, campaign: Campaign, gathering: RitualSetup): Lender[] {
  const lenders = possibleLenders(campaign, caster.id).map((source): Lender => {
    const link = { from: source.record.id, to: caster.id, sacrifice: false }
    return {
      source,
      own: ownOf(source, gathering.rules),
      granted: source.list === 'characters' && sharePatron(source.record, caster) ? source.record.granted!.ppe : 0,
      isAbsent: !gathering.sources.has(source.record.id),
      bar: barText(faultsOf(bondOf(gathering, link, source), gathering)[0], source, caster),
    }
  })
  const rank = ({ source, bar }: Lender) => (bar ? 2 : source.list === 'fetishes' ? 0 : 1)
  return lenders
    .filter(({ own, granted }) => own + granted > 0)
    .toSorted((a, b) => rank(a) - rank(b) || b.own + b.granted - a.own - a.granted)
}

function barText(fault: Problem | undefined, source: Source, caster: Character): string | undefined {
  if (fault?.rule === 'F3' && source.list === 'fetishes') {
    return `Locked: ${percent(breakInChance(source.record, caster))} to break in`
  }
  return fault?.rule === 'G4' ? 'Not willing' : fault?.message
}

/** The few who make up the shortfall by lending straight to the caster. Nobody is forced if the willing are enough. */
export function directLending(lenders: Lender[], gathering: RitualSetup, short: number): Lending {
  const able = lenders.filter(({ bar, isAbsent }) => !bar && !isAbsent)
  const willing = able.filter(({ source }) => source.list !== 'characters' || source.record.willing)
  const fromWilling = lendingOver(directLinks(willing, gathering, short), gathering, short)
  if (fromWilling.short === 0 || willing.length === able.length) return fromWilling
  return lendingOver(directLinks(able, gathering, short), gathering, short)
}

function directLinks(lenders: Lender[], { leader, rules }: RitualSetup, short: number): Link[] {
  const caster = leader!
  let room = spaceLeftIn(caster, rules)
  let slots = donorSlots(caster, rules)
  const links: Link[] = []
  for (const { source, own, granted } of lenders) {
    const isPerson = source.list === 'characters'
    let count = 0
    while (short > 0 && count < headsOf(source) && (slots > 0 || !isPerson) && Math.min(own, room) + granted > 0) {
      short -= Math.min(own, room) + granted
      room -= Math.min(own, room)
      slots -= isPerson ? 1 : 0
      count++
    }
    if (count > 0) links.push({ from: source.record.id, to: caster.id, count, sacrifice: false })
  }
  return links
}

/** Outside a ritual nobody joins a circle, and a mage fills up only once. */
export const outsideRitual = (gathering: RitualSetup): RitualSetup => ({
  ...gathering,
  rules: { ...gathering.rules, participants: false, magesRefill: false },
})

/** What each of these links lends, taking no more than is needed. */
export function lendingOver(links: Link[], gathering: RitualSetup, short: number): Lending {
  const plan = planRitual(revised(outsideRitual(gathering), { ritual: { links, present: [] } }))
  const { streams } = plan
  const reaching = ownReaching(
    streams,
    streams.map(({ own }) => own),
  )
  function take(most: number): number {
    const amount = Math.min(most, short)
    short -= amount
    return amount
  }
  const loans = streams.slice(1).map(({ source, heads, granted, into }, i): Loan => {
    const through = into > 0 ? streams[into]!.source.record.name : undefined
    return { source, heads, own: take(reaching[i + 1]!), granted: take(granted), through }
  })
  const time = gatheringTime(plan)
  return {
    loans: loans.filter(({ own, granted }) => own + granted > 0),
    short,
    time,
    halfActions: time.value / gathering.rules.halfActionSeconds,
  }
}
