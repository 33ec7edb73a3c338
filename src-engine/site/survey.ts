import type { Campaign } from '../campaign/campaign'
import type { Id } from '../base/fields'
import type { Site, Ward } from '../campaign/records/site'
import { folded } from '../base/words'
import { resolveRules, type Rules } from '../rules/rules'
import { appraise, durationText, type Appraisal } from '../ward/appraisal'
import type { Duration } from '../ward/numbers'
import { outlastsFiring } from '../ward/phrase/grammar'
import { setUpWard, type WardSetup } from '../ward/setup'
import { thingsOf, type SiteThing } from './things'
import type { Duty, Layout, SiteWard } from './wards'
import { wiringFaults, type WiringFault } from './wiring'

export interface Reading {
  setup: WardSetup
  appraisal: Appraisal
}

/** A site with every ward read and placed. Each list is in the site's own order. */
export interface Survey extends Layout {
  site: Site
  rules: Rules
  readings: Reading[]
  faults: WiringFault[]
}

export function surveySite(campaign: Campaign, site: Site): Survey {
  const things = thingsOf(campaign, site)
  const thingsById = new Map(things.map((thing) => [thing.id, thing]))
  const wardIndexes = new Map<Id | undefined, number>(site.wards.map(({ id }, index) => [id, index]))
  const fires = site.wards.map((ward) => wardIndexes.get(ward.fires))
  const firedBy = new Map(site.wards.toReversed().map((ward) => [ward.fires, ward.name]))

  const readings = site.wards.map((ward, i) =>
    readingOf(campaign, site, ward, thingsById.get(ward.on)!, [site.wards[fires[i]!]?.name, firedBy.get(ward.id)]),
  )
  const phrases = readings.map(({ appraisal }) => appraisal.phrase)
  const faults = wiringFaults(site, phrases, fires)
  const faulty = new Map(faults.map(({ ward, rule }) => [ward, rule]))

  const wards = site.wards.map((record, index): SiteWard => {
    const { setup, appraisal } = readings[index]!
    const { phrase, radius, duration, problems } = appraisal
    const bearer = thingsById.get(record.on)!
    const broken = problems.find(({ severity }) => severity === 'error')?.rule ?? faulty.get(index)
    const isAttached = firedBy.has(record.id)
    const room = site.rooms.find(({ id }) => id === record.room)
    return {
      id: record.id,
      name: record.name,
      index,
      record,
      isAttached,
      broken,
      bearer: bearer.index,
      duty: broken ? 'faulty' : dutyOf(record, appraisal, isAttached),
      action: phrase.action,
      effect: phrase.effect,
      number: phrase.number,
      outlastsFiring: outlastsFiring(phrase),
      saveTarget: appraisal.saveTarget.value,
      area:
        phrase.hasArea && bearer.kind === 'place' ? { centre: bearer.at, radiusFeet: radius.value, room } : undefined,
      damage: appraisal.damage,
      lasting: lastingOf(duration),
      makerName: setup.maker?.name,
      fires: fires[index],
      except: new Set(phrase.except.map(folded)),
      only: phrase.only.length > 0 ? new Set(phrase.only.map(folded)) : undefined,
      exempt: new Set(record.exempt),
    }
  })
  const rules = resolveRules(campaign.rules, site.rules)
  return { site, rules, units: rules.units, things, wards, readings, faults }
}

function dutyOf({ state }: Ward, { phrase: { action } }: Appraisal, isAttached: boolean): Duty {
  if (state !== 'empowered') return state
  if (action === 'protection-from') return 'protects'
  if (isAttached) return 'attached'
  return action === 'inflict' ? 'inflicts' : 'waits'
}

function lastingOf(duration: Duration): string | undefined {
  if (duration.kind === 'permanent') return 'for good'
  return duration.kind === 'timed' ? `for ${durationText(duration)}` : undefined
}

const known = new WeakMap<Ward, { inputs: unknown[]; reading: Reading }>()

/** An edit leaves most wards as they were, so each is read again only when something that it depends on has changed. */
function readingOf(campaign: Campaign, site: Site, ward: Ward, bearer: SiteThing, neighbours: unknown[]): Reading {
  const inputs = [campaign.characters, campaign.effects, campaign.rules, site.rules, bearer.record, ...neighbours]
  const last = known.get(ward)
  if (last?.inputs.every((input, i) => input === inputs[i])) return last.reading
  const setup = setUpWard(campaign, site, ward)
  const reading = { setup, appraisal: appraise(setup) }
  known.set(ward, { inputs, reading })
  return reading
}

export const layoutOf = ({ things, wards, units }: Layout): Layout => ({ things, wards, units })
