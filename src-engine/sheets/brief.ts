// One ward as the GM needs it at the table, with every figure multiplied out.
import type { Campaign } from '../campaign/campaign'
import type { Ward } from '../campaign/records/site'
import type { Problem } from '../campaign/problem'
import { distanceText, listed, listedInBrief } from '../base/words'
import { groupBy } from '../base/group-by'
import { roomsText } from '../site/area'
import { isWardHidden } from '../site/hiding'
import type { SiteSetup } from '../site/setup'
import { holdsUpSequence, sequencesOf, type SiteWard, waitsForTouch } from '../site/wards'
import { durationText, type JudgedWard } from '../ward/verdict'
import { damageText } from '../ward/damage'
import { FEELER_NOUNS, feelersOf, type Effects } from '../ward/effects'
import { whoAloneSetsOff } from '../ward/english'
import { outlastsFiring, SOME_BEARER } from '../ward/phrase/grammar'
import { isTrueName } from '../ward/setup'
import { isAlarm, type WardSymbol } from '../rules/ward-symbols'
import { libraryChapter, siteChapters, type Scope } from './chapters'

export interface Fact {
  label: string
  value: string
}

export interface Brief {
  name: string
  /** Its bearer and site, or the kind of bearer that it is meant for. */
  place: string
  /** Who made it, and how. */
  making: string
  /** Absent in the library. */
  state: Ward['state'] | undefined
  /** W8: on an inflict, permanence keeps the effect instead. */
  isPermanent: boolean
  symbols: WardSymbol[]
  effects: Effects
  canonical: string
  save: number
  gist: string
  facts: Fact[]
  problems: string[]
  notes: string
}

/** What only its site can say of a ward. */
interface Context {
  place: string
  marks?: string[]
  errors?: Problem[]
  order?: string
  room?: string
  exempt?: string[]
  fires?: string
}

export const briefsFor = (campaign: Campaign, scope: Scope): Brief[] => [
  ...siteChapters(campaign, scope).flatMap(({ setup, warded }) =>
    warded.flatMap(({ wards }) => wards).map(briefsIn(setup)),
  ),
  ...libraryChapter(campaign, scope).map(libraryBrief),
]

export const libraryBrief = (phrase: JudgedWard): Brief =>
  briefOf(phrase, {
    place: `For ${SOME_BEARER[phrase.setup.bearer.kind]}`,
    marks: phrase.record.hidden ? ['hidden'] : [],
  })

/** Gives the brief of any ward in this site. */
export function briefsIn({ site, things, wards, wiringErrors }: SiteSetup): (ward: SiteWard) => Brief {
  const names = new Map(things.map(({ id, name }) => [id, name]))
  const errors = groupBy(wiringErrors, ({ ward }) => ward)
  const orders = ordersIn(wards)

  return (ward) => {
    const { record } = ward
    const attached = wards[ward.fires ?? -1]
    return briefOf(ward, {
      place: `${ward.setup.bearer.name}, ${site.name}`,
      marks: [
        ...(record.carved ? ['carved'] : []),
        ...(isWardHidden(site, record) ? [record.found ? 'found' : 'hidden'] : []),
      ],
      errors: errors.get(ward.id),
      order: orders.get(ward),
      room: ward.area && roomsText(ward.area),
      exempt: record.exempt.map((id) => names.get(id)!),
      fires: attached && `${attached.name}, on ${attached.setup.bearer.name}${IDLE_STATES[attached.record.state]}`,
    })
  }
}

/** T2: each numbered ward's place as play has it, so among the empowered. A drawn one is told the place that it will have. */
function ordersIn(wards: SiteWard[]): Map<SiteWard, string> {
  function placeOf(ward: SiteWard, sequence: SiteWard[]): string {
    const place = sequence.indexOf(ward)
    return `${place + 1} of ${sequence.length}${place > 0 ? `, after ${sequence[place - 1]!.name}` : ''}`
  }

  const orders = new Map<SiteWard, string>()
  const pending = wards.filter(({ status }) => status === 'waits' || status === 'drawn').filter(holdsUpSequence)
  for (const planned of sequencesOf(pending)) {
    const live = planned.filter(({ status }) => status === 'waits')
    const drawn = planned.filter(({ status }) => status === 'drawn')
    for (const ward of drawn) orders.set(ward, `Once all are empowered, ${placeOf(ward, planned)}`)
    for (const ward of live) {
      const skipped = drawn.filter(({ number }) => number! < ward.number!).map(({ name }) => name)
      const why = `, while ${listedInBrief(skipped)} ${skipped.length > 1 ? 'are' : 'is'} only drawn`
      orders.set(ward, placeOf(ward, live) + (skipped.length > 0 ? why : ''))
    }
  }
  return orders
}

/** T5: why an attached ward would not follow its trigger. */
const IDLE_STATES = { empowered: '', drawn: ' (only drawn)', spent: ' (spent)' }

const isTouchedOff = ({ verdict: { phrase }, setup }: JudgedWard): boolean =>
  waitsForTouch({ action: phrase.action, isAttached: setup.firedBy !== undefined })

function briefOf(ward: JudgedWard, context: Context): Brief {
  const { record, setup, verdict } = ward
  const maker = setup.maker ? `${setup.maker.name}, level` : 'Level'
  return {
    name: record.name,
    place: context.place,
    making: [`${maker} ${setup.level}`, ...(context.marks ?? [])].join(' · '),
    state: ward.site && setup.state,
    isPermanent: outlastsFiring(verdict.phrase),
    symbols: verdict.phrase.symbols,
    effects: setup.effects,
    canonical: verdict.phrase.canonical,
    save: verdict.saveTarget.value,
    gist: verdict.gist.join(' '),
    facts: Object.entries(factsOf(ward, context)).flatMap(([label, value]) => (value ? { label, value } : [])),
    problems: problemTexts([...(context.errors ?? []), ...verdict.problems]),
    notes: record.notes,
  }
}

const MOST_PROBLEMS = 3

function problemTexts(problems: Omit<Problem, 'ward'>[]): string[] {
  const all = problems.flatMap(({ severity, rule, message }) => (severity === 'note' ? [] : `${rule}: ${message}`))
  return all.length > MOST_PROBLEMS + 1
    ? [...all.slice(0, MOST_PROBLEMS), `And ${all.length - MOST_PROBLEMS} more problems.`]
    : all
}

const sampled = (text: string, isSample: boolean): string => (isSample ? `${text} (sample)` : text)

function factsOf(ward: JudgedWard, { order, room, exempt = [], fires }: Context) {
  const { setup, verdict } = ward
  const { phrase, radius, damage, penalties, duration } = verdict
  const except = phrase.except.filter((name) => isTrueName(name, setup))
  // T1: nobody is spared by a protection, nor by an inflict on its own bearer.
  const sparesAnyone =
    phrase.action === 'inflict' ? phrase.hasArea : phrase.action && phrase.action !== 'protection-from'
  return {
    'Set off by': triggerOf(ward),
    Order: order,
    Radius: phrase.hasArea && distanceText(radius.value, setup.rules) + (room ? `, inside ${room}` : ''),
    Damage: damage && sampled(damageText(damage), damage.isSample),
    Penalties: penalties && sampled(penalties.text, penalties.isSample),
    Duration: duration.kind !== 'none' && durationText(duration),
    Fires: fires,
    Safe: sparesAnyone && listed([setup.maker?.name ?? 'Its maker', ...except]),
    'Passes over': phrase.hasArea && listed(exempt),
  }
}

/** T1, T3, T5, W9 */
function triggerOf(ward: JudgedWard): string | undefined {
  const { phrase } = ward.verdict
  const { action, hasArea } = phrase
  if (!isTouchedOff(ward)) return ward.setup.firedBy ?? (action && 'Being empowered')
  const only = whoAloneSetsOff(phrase, ward.setup)
  if (only?.length === 0) return 'Nobody'
  const feels = feelersOf(phrase)
  const anyones = feels === 'anything' ? 'Any touch' : `The touch of any ${FEELER_NOUNS[feels]}`
  const touch = only ? `Only the touch of ${listed(only, 'or')}` : anyones
  return isAlarm(action) && hasArea ? `${touch} in its radius` : touch
}
