// One ward as the GM needs it at the table, with every figure multiplied out.
import type { Campaign } from '../campaign/campaign'
import type { LibraryPhrase } from '../campaign/records/phrase'
import type { Ward } from '../campaign/records/site'
import type { Problem } from '../campaign/problem'
import { distanceText, listed, listedInBrief } from '../base/words'
import { groupBy } from '../base/group-by'
import { wardsShown } from '../site/keys'
import type { Survey } from '../site/survey'
import { sequencesOf, type SiteWard } from '../site/wards'
import { durationText } from '../ward/appraisal'
import { damageText } from '../ward/damage'
import { FEELER_NOUNS, feelersOf, type Effects } from '../ward/effects'
import { whoAloneSetsOff } from '../ward/english'
import { outlastsFiring, SOME_BEARER } from '../ward/phrase/grammar'
import { isTrueName } from '../ward/setup'
import { isAlarm, isSetOffByTouch, type WardSymbol } from '../rules/ward-symbols'
import { libraryChapter, siteChapters, wardsRead, type Read, type Scope } from './chapters'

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
  faults: string[]
  notes: string
}

/** What only its site can say of a ward. */
interface Setting {
  place: string
  marks?: string[]
  faults?: Omit<Problem, 'ward'>[]
  order?: string
  room?: string
  exempt?: string[]
  fires?: string
}

export const briefsFor = (campaign: Campaign, scope: Scope): Brief[] => [
  ...siteChapters(campaign, scope).flatMap(({ survey, warded }) =>
    warded.flatMap(({ wards }) => wards).map(briefsIn(survey)),
  ),
  ...libraryChapter(campaign, scope).map(libraryBrief),
]

export const libraryBrief = (phrase: Read<LibraryPhrase>): Brief => ({
  ...briefOf(phrase, {
    place: `For ${SOME_BEARER[phrase.record.bearer]}`,
    marks: phrase.record.hidden ? ['hidden'] : [],
  }),
  state: undefined,
})

/** Gives the brief of any ward in this site. */
export function briefsIn(survey: Survey): (ward: Read<Ward>) => Brief {
  const { site } = survey
  const names = new Map(survey.things.map(({ id, name }) => [id, name]))
  const wards = new Map(wardsRead(survey).map((ward) => [ward.record.id, ward]))
  const shown = new Set(wardsShown(site, 'players'))
  const faults = groupBy(survey.faults, ({ ward }) => site.wards[ward])
  const orders = ordersIn(survey)

  return (ward) => {
    const { record } = ward
    const attached = record.fires === undefined ? undefined : wards.get(record.fires)
    return briefOf(ward, {
      place: `${ward.setup.bearer.name}, ${site.name}`,
      marks: [...(record.carved ? ['carved'] : []), ...(shown.has(record) ? [] : ['hidden'])],
      faults: faults.get(record),
      order: orders.get(record),
      room: site.rooms.find(({ id }) => id === record.room)?.name,
      exempt: record.exempt.map((id) => names.get(id)!),
      fires:
        attached && `${attached.record.name}, on ${attached.setup.bearer.name}${IDLE_STATES[attached.record.state]}`,
    })
  }
}

/** T2: each numbered ward's place as play has it, so among the empowered. A drawn one is told the place that it will have. */
function ordersIn({ wards }: Survey): Map<Ward, string> {
  function placeOf(ward: SiteWard, sequence: SiteWard[]): string {
    const place = sequence.indexOf(ward)
    return `${place + 1} of ${sequence.length}${place > 0 ? `, after ${sequence[place - 1]!.name}` : ''}`
  }

  const orders = new Map<Ward, string>()
  for (const planned of sequencesOf(wards.filter(({ duty }) => duty === 'waits' || duty === 'drawn'))) {
    const live = planned.filter(({ duty }) => duty === 'waits')
    const drawn = planned.filter(({ duty }) => duty === 'drawn')
    for (const ward of drawn) orders.set(ward.record, `Once all are empowered, ${placeOf(ward, planned)}`)
    for (const ward of live) {
      const skipped = drawn.filter(({ number }) => number! < ward.number!).map(({ name }) => name)
      const why = `, while ${listedInBrief(skipped)} ${skipped.length > 1 ? 'are' : 'is'} only drawn`
      orders.set(ward.record, placeOf(ward, live) + (skipped.length > 0 ? why : ''))
    }
  }
  return orders
}

/** T5: why an attached ward would not follow its trigger. */
const IDLE_STATES = { empowered: '', drawn: ' (only drawn)', spent: ' (spent)' }

const waitsForTouch = ({ appraisal: { phrase }, setup }: Read<unknown>): boolean =>
  !setup.firedBy && isSetOffByTouch(phrase.action)

function briefOf(ward: Read<Ward | LibraryPhrase>, setting: Setting): Brief {
  const { record, setup, appraisal } = ward
  const maker = setup.maker ? `${setup.maker.name}, level` : 'Level'
  return {
    name: record.name,
    place: setting.place,
    making: [`${maker} ${setup.level}`, ...(setting.marks ?? [])].join(' · '),
    state: setup.state,
    isPermanent: outlastsFiring(appraisal.phrase),
    symbols: appraisal.phrase.symbols,
    effects: setup.effects,
    canonical: appraisal.phrase.canonical,
    save: appraisal.saveTarget.value,
    gist: appraisal.gist.join(' '),
    facts: Object.entries(factsOf(ward, setting)).flatMap(([label, value]) => (value ? { label, value } : [])),
    faults: faultsIn([...(setting.faults ?? []), ...appraisal.problems]),
    notes: record.notes,
  }
}

const FAULTS_TOLD = 3

function faultsIn(problems: Omit<Problem, 'ward'>[]): string[] {
  const all = problems.flatMap(({ severity, rule, message }) => (severity === 'note' ? [] : `${rule}: ${message}`))
  return all.length > FAULTS_TOLD + 1
    ? [...all.slice(0, FAULTS_TOLD), `And ${all.length - FAULTS_TOLD} more problems.`]
    : all
}

const sampled = (text: string, isSample: boolean): string => (isSample ? `${text} (sample)` : text)

function factsOf(ward: Read<unknown>, { order, room, exempt = [], fires }: Setting) {
  const { setup, appraisal } = ward
  const { phrase, radius, damage, penalties, duration } = appraisal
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
function triggerOf(ward: Read<unknown>): string | undefined {
  const { phrase } = ward.appraisal
  const { action, hasArea } = phrase
  if (!waitsForTouch(ward)) return ward.setup.firedBy ?? (action && 'Being empowered')
  const only = whoAloneSetsOff(phrase, ward.setup)
  if (only?.length === 0) return 'Nobody'
  const feels = feelersOf(phrase)
  const anyones = feels === 'anything' ? 'Any touch' : `The touch of any ${FEELER_NOUNS[feels]}`
  const touch = only ? `Only the touch of ${listed(only, 'or')}` : anyones
  return isAlarm(action) && hasArea ? `${touch} in its radius` : touch
}
