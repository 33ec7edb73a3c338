import { sourceAt, type Campaign, type Source } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import type { Id } from '../base/fields'
import type { LeyMap } from '../campaign/records/ley-map'
import type { Place } from '../campaign/records/place'
import { RITUAL, type Ritual } from '../campaign/records/ritual'
import type { Spell } from '../campaign/records/spell'
import { rowAt } from '../campaign/table'
import { placeOn } from '../ley/map'
import { resolveRules, type Rules } from '../rules/rules'
import { nowIn } from '../sky/clock'
import { setUpSky, locationIn, type SkySetup } from '../sky/setup'
import { instantOf, type Instant } from '../base/instant'
import { spansFrom } from '../sky/sky-over'
import { handSet, type SkySpans } from '../sky/spans'
import { lengthsOf } from './length'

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
  /** As far as its longest length. */
  sky: SkySpans
  /** With the campaign's clock, what it takes to try the ritual on another date. */
  skySetup: SkySetup
  now: Instant
}

export function setUpRitual(campaign: Campaign, ritual: Ritual): RitualSetup {
  const sources = new Map<Id, Source>()
  for (const id of idsOnScene(ritual)) sources.set(id, sourceAt(campaign, id)!)
  const map = rowAt(campaign.maps, ritual.pin?.map)
  const rules = resolveRules(campaign.rules, ritual.rules)
  const spell = rowAt(campaign.spells, ritual.spell)
  const skySetup = setUpSky(campaign, locationIn(campaign, ritual.location), rules)
  return {
    ritual,
    rules,
    spell,
    leader: rowAt(campaign.characters, ritual.leader),
    sources,
    map,
    place: placeOf(ritual, map, rules),
    sky: skyOf(ritual, { spell, rules, skySetup }),
    skySetup,
    now: nowIn(campaign),
  }
}

/** L8: set by hand, or read from the almanac. */
export function skyOf(
  { sky, start }: Ritual,
  { spell, rules, skySetup }: Pick<RitualSetup, 'spell' | 'rules' | 'skySetup'>,
): SkySpans {
  if (start === undefined) return handSet(sky)
  return spansFrom(skySetup, instantOf(start), lengthsOf(spell, rules).at(-1)!.minutes * 60)
}

export const placeOf = ({ pin, place }: Ritual, map: LeyMap | undefined, rules: Rules): Place =>
  pin && map ? placeOn(map, pin.at, rules) : place

function idsOnScene({ leader, links, present }: Ritual): Set<Id> {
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
