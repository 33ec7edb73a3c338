// What letting go of something over the plan would do.
import type { Campaign } from '#engine/campaign/campaign'
import type { Edit } from '#engine/campaign/edits/edit'
import { layKit } from '#engine/site/edits/kits'
import { giveTo, moveThings } from '#engine/site/edits/site'
import { addWard, attachWard, moveWard } from '#engine/site/edits/wards'
import type { Id, Point } from '#engine/base/fields'
import type { Kit } from '#engine/campaign/records/kit'
import type { LibraryPhrase } from '#engine/campaign/records/phrase'
import { counted } from '#engine/base/words'
import type { Survey } from '#engine/site/survey'
import type { SiteThing } from '#engine/site/things'
import type { SiteWard } from '#engine/site/wards'
import { leadsBackTo } from '#engine/site/wiring'
import { effectsWith } from '#engine/ward/effects'
import { areaProblem, readPhrase } from '#engine/ward/phrase/grammar'
import { isTrigger } from '#engine/rules/ward-symbols'
import { createCarrier } from '../../canvas/carrier'
import { placePreset, type Preset } from './presets'
import type { Selection } from './site-store'

export type Load =
  | { kind: 'preset'; preset: Preset }
  | { kind: 'phrase'; phrase: LibraryPhrase }
  | { kind: 'kit'; kit: Kit }
  | { kind: 'ward'; ward: SiteWard }
  /** The first is the one in hand, and the rest keep their places round it. */
  | { kind: 'things'; things: SiteThing[] }

export const planCarrier = createCarrier<Load>()

/** A point in feet, and whatever is there. */
export interface Target {
  at: Point
  thing?: SiteThing
  ward?: SiteWard
}

export interface Drop {
  caption: string
  edit?: Edit
  /** The rule that it would break. It is done all the same, and shown as an error. */
  objection?: string
  /** Whether it goes onto the target's thing or ward, and not just beside it. */
  landsOn?: 'thing' | 'ward'
  selection?: Selection
}

const only = (member: Selection['member'], id: Id): Selection => ({ member, ids: [id] })

export function dropOf(campaign: Campaign, survey: Survey, load: Load, { at, thing, ward }: Target): Drop {
  const { site, rules } = survey
  switch (load.kind) {
    case 'preset': {
      const { name, kind } = load.preset.fields
      const carrier = kind === 'item' && thing?.kind === 'creature' ? thing : undefined
      const edit = placePreset(site, load.preset, carrier ? { at: carrier.at, carriedBy: carrier.id } : { at })
      const selection = only('things', edit.id)
      return carrier
        ? { caption: `${name} for ${carrier.name}`, edit, selection, landsOn: 'thing' }
        : { caption: name, edit, selection }
    }
    case 'phrase': {
      const { name, phrase } = load.phrase
      if (!thing) return { caption: `Drop ${name} on a thing` }
      const edit = addWard(site, thing.id, load.phrase)
      const { hasArea } = readPhrase(phrase, effectsWith(campaign.effects), rules)
      const objection = hasArea ? areaProblem(thing.kind)?.message : undefined
      return {
        caption: `Draw ${name} on ${thing.name}`,
        edit,
        objection,
        landsOn: 'thing',
        selection: only('wards', edit.id),
      }
    }
    case 'kit': {
      const onto = load.kit.things.length === 1 ? thing : undefined
      const caption = `Lay ${load.kit.name} ${onto ? `on ${onto.name}` : 'here'}`
      const edit = layKit(campaign, site, load.kit, at, onto?.id)
      return { caption, edit, landsOn: onto && 'thing', selection: { member: 'things', ids: edit.things } }
    }
    case 'ward':
      return dropOfWard(survey, load.ward, { at, thing, ward })
    case 'things':
      return dropOfThings(survey, load.things, { at, thing })
  }
}

/** T5: a trigger dropped on a ward has that ward attached. Any ward dropped on a thing goes onto it. */
function dropOfWard({ site, wards, readings }: Survey, held: SiteWard, { thing, ward }: Target): Drop {
  if (ward && ward.index !== held.index && isTrigger(held.action)) {
    const fires = wards.map((each) => (each.index === held.index ? ward.index : each.fires))
    return {
      caption: `${held.name} fires ${ward.name}`,
      edit: attachWard(site.id, held.id, ward.id),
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
    edit: moveWard({ site, record: held.record }, site, thing.id),
    objection: readings[held.index]!.appraisal.phrase.hasArea ? areaProblem(thing.kind)?.message : undefined,
    landsOn: 'thing',
  }
}

function dropOfThings({ site }: Survey, things: SiteThing[], { at, thing }: Target): Drop {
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
