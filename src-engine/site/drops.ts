// What letting go of something over a site's plan would do.
import type { Point } from '../base/fields'
import { counted } from '../base/words'
import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import { freshName } from '../campaign/edits/naming'
import type { Kit } from '../campaign/records/kit'
import type { LibraryPhrase } from '../campaign/records/phrase'
import { isTrigger } from '../rules/ward-symbols'
import { effectsWith } from '../ward/effects'
import { areaProblem, readPhrase } from '../ward/phrase/grammar'
import { layKit } from './edits/kits'
import { giveTo, moveThings, placeThing, type SiteSelection, type ThingDraft } from './edits/site'
import { addWard, moveWard } from './edits/wards'
import { attachWard } from '../ward/edits'
import type { SiteSetup } from './setup'
import type { SiteThing } from './things'
import type { SiteWard } from './wards'
import { leadsBackTo } from './problems/wiring'

/** What is being dragged. */
export type SiteDrag =
  | { kind: 'new-thing'; fields: ThingDraft }
  | { kind: 'phrase'; phrase: LibraryPhrase }
  | { kind: 'kit'; kit: Kit }
  | { kind: 'ward'; ward: SiteWard }
  /** The first is the one in hand, and the rest keep their places round it. */
  | { kind: 'things'; things: SiteThing[] }

/** A point in feet, and whatever is there. */
export interface SiteDropTarget {
  at: Point
  thing?: SiteThing
  ward?: SiteWard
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

function dropNewThing({ site }: SiteSetup, fields: ThingDraft, { at, thing }: SiteDropTarget): SiteDrop {
  const carrier = fields.kind === 'item' && thing?.kind === 'creature' ? thing : undefined
  const place = carrier ? { at: carrier.at, carriedBy: carrier.id } : { at }
  const edit = placeThing(site, { ...fields, ...place, name: freshName(fields.name, site.things) })
  const caption = carrier ? `${fields.name} for ${carrier.name}` : fields.name
  return { caption, edit, landsOn: carrier && 'thing', selection: { member: 'things', ids: [edit.id] } }
}

function dropPhrase(campaign: Campaign, setup: SiteSetup, phrase: LibraryPhrase, { thing }: SiteDropTarget): SiteDrop {
  if (!thing) return { caption: `Drop ${phrase.name} on a thing` }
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

function dropKit(campaign: Campaign, { site }: SiteSetup, kit: Kit, { at, thing }: SiteDropTarget): SiteDrop {
  const onto = kit.things.length === 1 ? thing : undefined
  const caption = `Lay ${kit.name} ${onto ? `on ${onto.name}` : 'here'}`
  const edit = layKit(campaign, site, kit, at, onto?.id)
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

function dropThings({ site }: SiteSetup, things: SiteThing[], { at, thing }: SiteDropTarget): SiteDrop {
  const held = things[0]!
  if (things.length === 1 && held.kind === 'item' && thing?.kind === 'creature') {
    return { caption: `${thing.name} carries ${held.name}`, edit: giveTo(site, held.id, thing.id), landsOn: 'thing' }
  }
  const shifted = ({ at: [x, y] }: SiteThing): Point => [at[0] + (x - held.at[0]), at[1] + (y - held.at[1])]
  return {
    caption: things.length === 1 ? held.name : counted(things.length, 'thing'),
    edit: moveThings(site, new Map(things.map((each) => [each.id, shifted(each)]))),
  }
}
