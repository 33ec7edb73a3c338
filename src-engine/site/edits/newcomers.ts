// People who come into a site: from the roster, or to try its wards.
import type { Id, Point } from '../../base/fields'
import { apart } from '../../base/geometry'
import { listedInBrief } from '../../base/words'
import { together, type Edit } from '../../campaign/edits/edit'
import { freshName, idMaker } from '../../campaign/edits/naming'
import { change, setField } from '../../campaign/edits/records'
import type { Character } from '../../campaign/records/character'
import { SITE_LIMITS, stepFields, thingSchema, type Site } from '../../campaign/records/site'
import type { Script } from '../scripts'
import type { SiteSetup } from '../setup'
import type { SiteThing } from '../things'
import { waitsForTouch } from '../wards'
import { placeThing } from './site'

const APART_FEET = 15
const APPROACH_FEET = 30

/** They stand in a square, the first of them `at`. None is given a role, so each follows his group. */
export function placePeople(site: Site, people: readonly Character[], [x, y]: Point): Edit & { things: Id[] } {
  const freeId = idMaker(site.things.map(({ id }) => id))
  const across = Math.ceil(Math.sqrt(people.length))
  const things = people.map(({ id, name }, i) => {
    const at = [x + APART_FEET * (i % across), y + APART_FEET * Math.floor(i / across)]
    return thingSchema.parse({ id: freeId(undefined, name), character: id, at })
  })
  const label = `add ${listedInBrief(people.map(({ name }) => name))}`
  return {
    ...change('sites', site.id, label, (draft) => void draft.things.push(...things)),
    things: things.map(({ id }) => id),
  }
}

/** The things that bear a ward which a touch may set off, apart from the intruders and their own gear. */
export function trappedThings({ things, wards }: SiteSetup): SiteThing[] {
  const traps = wards.filter((ward) => waitsForTouch(ward) && (ward.status === 'waits' || ward.status === 'drawn'))
  const bearers = new Set(traps.map(({ bearer }) => bearer))
  return things.filter(({ index, carrier = index }) => bearers.has(index) && things[carrier]!.role !== 'intruder')
}

/** The intruders touch every trapped thing together, the nearest first. Where there is none, one comes from the left. */
export function tryEveryWard(setup: SiteSetup, { path }: Script): Edit {
  const { site, things } = setup
  const intruders = things.filter(({ role }) => role === 'intruder')
  const [left, top] = things.toSorted((a, b) => a.at[0] - b.at[0])[0]!.at
  const at = intruders[0]?.at ?? [left - APPROACH_FEET, top]
  const arrival = placeThing(site, { name: freshName('Intruder', things), kind: 'creature', role: 'intruder', at })

  const by = (intruders.length > 0 ? intruders : [arrival]).map(({ id }) => id)
  const steps = trappedThings(setup)
    .toSorted((a, b) => apart(a.at, at) - apart(b.at, at))
    .slice(0, SITE_LIMITS.steps)
    .map(({ id }) => stepFields.parse({ by, touches: id }))
  const walk = setField({ list: 'sites', id: site.id }, [...path, 'steps'], steps, '')
  return together('try every ward', ...(intruders.length > 0 ? [] : [arrival]), walk)
}
