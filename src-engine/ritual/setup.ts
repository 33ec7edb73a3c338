import { sourceAt, type Campaign, type Source } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import type { Id } from '../campaign/records/fields'
import type { LeyMap } from '../campaign/records/ley-map'
import type { Place } from '../campaign/records/place'
import { RITUAL, type Ritual } from '../campaign/records/ritual'
import type { Spell } from '../campaign/records/spell'
import { rowAt } from '../campaign/table'
import { placeOn } from '../ley/map'
import { resolveRules, type Rules } from '../rules/rules'
import { handSet, type SkySpans } from '../sky/spans'

/** A ritual with the records that it names and no others: all that the rules need, and all that a worker is sent. */
export interface RitualSetup {
  ritual: Ritual
  rules: Rules
  spell: Spell | undefined
  leader: Character | undefined
  sources: Map<Id, Source>
  /** The map that it is pinned to, if any. */
  map: LeyMap | undefined
  place: Place
  sky: SkySpans
}

export function setUpRitual(campaign: Campaign, ritual: Ritual): RitualSetup {
  const sources = new Map<Id, Source>()
  for (const id of idsOnScene(ritual)) sources.set(id, sourceAt(campaign, id)!)
  const map = rowAt(campaign.maps, ritual.pin?.map)
  return {
    ritual,
    rules: resolveRules(campaign.rules, ritual.rules),
    spell: rowAt(campaign.spells, ritual.spell),
    leader: rowAt(campaign.characters, ritual.leader),
    sources,
    map,
    place: placeOf(ritual, map),
    sky: handSet(ritual.sky),
  }
}

export const placeOf = ({ pin, place }: Ritual, map: LeyMap | undefined): Place =>
  pin && map ? placeOn(map, pin.at) : place

export function idsOnScene({ leader, links, present }: Ritual): Set<Id> {
  const ids = new Set(leader === undefined ? [] : [leader])
  for (const { from, to } of links) ids.add(from).add(to)
  for (const id of present) ids.add(id)
  ids.delete(RITUAL)
  return ids
}

export function personAt({ sources }: RitualSetup, id: Id): Character | undefined {
  const source = sources.get(id)
  return source?.list === 'characters' ? source.record : undefined
}
