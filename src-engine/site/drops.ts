// What letting go of something over a site's plan would do.
import type { Id, Point } from '../base/fields'
import { counted, listedInBrief } from '../base/words'
import type { Campaign } from '../campaign/campaign'
import { together, type Edit } from '../campaign/edits/edit'
import { freshName } from '../campaign/edits/naming'
import type { Character } from '../campaign/records/character'
import type { Kit } from '../campaign/records/kit'
import type { LibraryPhrase } from '../campaign/records/phrase'
import { SITE_LIMITS } from '../campaign/records/site'
import { isTrigger } from '../rules/ward-symbols'
import { effectsWith } from '../ward/effects'
import { areaProblem, readPhrase } from '../ward/phrase/grammar'
import { layKit } from './edits/kits'
import { placePeople, trappedThings } from './edits/newcomers'
import { addStep } from './edits/scripts'
import { giveTo, moveThings, placeThing, type SiteSelection, type ThingDraft } from './edits/site'
import { addWard, moveWard } from './edits/wards'
import { attachWard } from '../ward/edits'
import type { Script } from './scripts'
import type { SiteSetup } from './setup'
import { sideOf } from './sides'
import type { SiteThing } from './things'
import type { SiteWard } from './wards'
import { leadsBackTo } from './problems/wiring'

/** What is being dragged. */
export type SiteDrag =
  | { kind: 'new-thing'; fields: ThingDraft }
  | { kind: 'people'; people: readonly Character[] }
  | { kind: 'phrase'; phrase: LibraryPhrase }
  | { kind: 'kit'; kit: Kit }
  | { kind: 'ward'; ward: SiteWard }
  /** The first is the one in hand, and the rest keep their places round it. */
  | { kind: 'things'; things: SiteThing[] }

/** A point in feet, and whatever is there. */
export interface SiteDropTarget {
  at: Point
  /** The floor that is in view. Absent, something new goes on the first, and what is moved keeps to its own. */
  floor?: Id
  thing?: SiteThing
  ward?: SiteWard
  /** The one that is open, to which an intruder's touch is added. */
  script?: Script
}

export interface SiteDrop {
  caption: string
  /** Absent where letting go does nothing. The caption then says where to go. */
  edit?: Edit
  /** The rule that it would break. It is done all the same, and shown as an error. */
  objection?: string
  /** Whether it goes onto the target's thing or ward, and not just beside it. */
  landsOn?: 'thing' | 'ward'
  /** What it adds, to be selected afterwards. */
  selection?: SiteSelection
}

export function dropOnSite(campaign: Campaign, setup: SiteSetup, drag: SiteDrag, target: SiteDropTarget): SiteDrop {
  switch (drag.kind) {
    case 'new-thing':
      return dropNewThing(setup, drag.fields, target)
    case 'people':
      return dropPeople(campaign, setup, drag.people, target)
    case 'phrase':
      return dropPhrase(campaign, setup, drag.phrase, target)
    case 'kit':
      return dropKit(campaign, setup, drag.kit, target)
    case 'ward':
      return dropWard(setup, drag.ward, target)
    case 'things':
      return dropThings(setup, drag.things, target)
  }
}

function dropNewThing({ site }: SiteSetup, fields: ThingDraft, { at, floor, thing }: SiteDropTarget): SiteDrop {
  const carrier = fields.kind === 'item' && thing?.kind === 'creature' ? thing : undefined
  const place = carrier ? { at: carrier.at, floor: carrier.floor, carriedBy: carrier.id } : { at, floor }
  const edit = placeThing(site, { ...fields, ...place, name: freshName(fields.name, site.things) })
  const caption = carrier ? `${fields.name} for ${carrier.name}` : fields.name
  return { caption, edit, landsOn: carrier && 'thing', selection: { member: 'things', ids: [edit.id] } }
}

/** A crowd cannot stand in a site, and nobody stands there twice. */
function dropPeople(
  campaign: Campaign,
  { site }: SiteSetup,
  all: readonly Character[],
  { at, floor }: SiteDropTarget,
): SiteDrop {
  const here = new Set(site.things.map(({ character }) => character))
  const people = all.filter(({ id, count }) => count === 1 && !here.has(id))
  if (people.length === 0)
    return { caption: `${all.length === 1 ? `${all[0]!.name} is` : 'They are all'} here already` }
  if (site.things.length + people.length > SITE_LIMITS.things) return { caption: 'A site has no room for so many' }
  const isIntruding = sideOf(campaign, site, people[0]) === 'intruder'
  const [one, many] = isIntruding ? ['an intruder', 'intruders'] : ['a guard', 'guards']
  const edit = placePeople(site, people, at, floor)
  const caption = `${listedInBrief(people.map(({ name }) => name))}, as ${people.length === 1 ? one : many}`
  return { caption, edit, selection: { member: 'things', ids: edit.things } }
}

const NEW_BEARERS = {
  place: { name: 'Spot', role: 'spot' },
  item: { name: 'Chest', role: 'chest' },
  creature: { name: 'Guard', role: 'guard' },
} as const

/** On open floor, a ward brings the kind of bearer that it is meant for. */
function dropPhraseOnFloor({ site }: SiteSetup, phrase: LibraryPhrase, { at, floor }: SiteDropTarget): SiteDrop {
  const { name, role } = NEW_BEARERS[phrase.bearer]
  const bearer = placeThing(site, { name: freshName(name, site.things), kind: phrase.bearer, role, at, floor })
  const ward = addWard(site, bearer.id, phrase)
  return {
    caption: `Draw ${phrase.name} on a new ${role}`,
    edit: together(ward.label, bearer, ward),
    selection: { member: 'wards', ids: [ward.id] },
  }
}

function dropPhrase(campaign: Campaign, setup: SiteSetup, phrase: LibraryPhrase, target: SiteDropTarget): SiteDrop {
  const { thing } = target
  if (!thing) return dropPhraseOnFloor(setup, phrase, target)
  const edit = addWard(setup.site, thing.id, phrase)
  const { hasArea } = readPhrase(phrase.phrase, effectsWith(campaign.effects), setup.rules)
  return {
    caption: `Draw ${phrase.name} on ${thing.name}`,
    edit,
    objection: hasArea ? areaProblem(thing.kind)?.message : undefined,
    landsOn: 'thing',
    selection: { member: 'wards', ids: [edit.id] },
  }
}

function dropKit(campaign: Campaign, { site }: SiteSetup, kit: Kit, { at, floor, thing }: SiteDropTarget): SiteDrop {
  const onto = kit.things.length === 1 ? thing : undefined
  const caption = `Lay ${kit.name} ${onto ? `on ${onto.name}` : 'here'}`
  const edit = layKit(campaign, site, kit, at, onto?.id, floor)
  return { caption, edit, landsOn: onto && 'thing', selection: { member: 'things', ids: edit.things } }
}

/** T5: a trigger dropped on a ward has that ward attached. Any ward dropped on a thing goes onto it. */
function dropWard({ site, wards }: SiteSetup, held: SiteWard, { thing, ward }: SiteDropTarget): SiteDrop {
  if (ward && ward.index !== held.index && isTrigger(held.action)) {
    const fires = wards.map((each) => (each.index === held.index ? ward.index : each.fires))
    return {
      caption: `${held.name} fires ${ward.name}`,
      edit: attachWard(held, ward.id),
      objection: leadsBackTo(held.index, fires) ? 'Attachments must not loop.' : undefined,
      landsOn: 'ward',
    }
  }
  if (!thing || thing.index === held.bearer) {
    return {
      caption: `Drop ${held.name} on another thing${isTrigger(held.action) ? ', or on the ward that it fires' : ''}`,
    }
  }
  return {
    caption: `Move ${held.name} to ${thing.name}`,
    edit: moveWard(held, site, thing.id),
    objection: held.verdict.phrase.hasArea ? areaProblem(thing.kind)?.message : undefined,
    landsOn: 'thing',
  }
}

/** Intruders who are dropped on a trap touch it, as the script's next step, and start from where they were. */
function dropThings(setup: SiteSetup, things: SiteThing[], { at, floor, thing, script }: SiteDropTarget): SiteDrop {
  const [{ site }, held] = [setup, things[0]!]
  if (script && thing && things.every(({ role }) => role === 'intruder') && trappedThings(setup).includes(thing)) {
    const who = listedInBrief(things.map(({ name }) => name))
    const edit = addStep(
      site,
      script,
      things.map(({ id }) => id),
      thing.id,
    )
    return { caption: `${who} ${things.length === 1 ? 'touches' : 'touch'} ${thing.name}`, edit, landsOn: 'thing' }
  }
  if (things.length === 1 && held.kind === 'item' && thing?.kind === 'creature') {
    return { caption: `${thing.name} carries ${held.name}`, edit: giveTo(site, held.id, thing.id), landsOn: 'thing' }
  }
  const shifted = ({ at: [x, y] }: SiteThing): Point => [at[0] + (x - held.at[0]), at[1] + (y - held.at[1])]
  return {
    caption: things.length === 1 ? held.name : counted(things.length, 'thing'),
    edit: moveThings(site, new Map(things.map((each) => [each.id, shifted(each)])), floor),
  }
}
