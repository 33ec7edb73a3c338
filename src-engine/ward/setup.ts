import type { Campaign } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import type { Id } from '../campaign/records/fields'
import type { LibraryPhrase } from '../campaign/records/phrase'
import type { Site, Thing, Ward } from '../campaign/records/site'
import { rowAt, type Table } from '../campaign/table'
import { folded } from '../explain/words'
import { oncePer } from '../remembering'
import { resolveRules, type Rules } from '../rules/rules'
import { nameOfThing } from '../site/things'
import { effectsWith, type Effects, type Nature } from './effects'

interface Bearer extends Nature {
  /** Absent for a phrase that is not on anything yet. */
  name?: string
  character?: Character
}

/** A phrase with all that the rules need to know of where it is drawn and by whom. */
export interface WardSetup {
  text: string
  level: number
  maker: Character | undefined
  bearer: Bearer
  state: Ward['state']
  /** T5: the name of the ward attached to it, and that of the alarm to which it is attached. */
  fires?: string
  firedBy?: string
  /** Absent where there is no campaign to check names against. */
  trueNames: TrueNames | undefined
  effects: Effects
  rules: Rules
}

/** Each true name, under its own folded form and that of its owner's everyday name. */
type TrueNames = ReadonlyMap<string, string>

const trueNamesIn = oncePer((characters: Table<Character>): TrueNames => {
  const under = (key: 'name' | 'trueName') =>
    [...characters.byId.values()].flatMap((person) =>
      person.trueName ? [[folded(person[key]!), person.trueName] as const] : [],
    )
  return new Map([...under('name'), ...under('trueName')])
})

/** W9: one that is nobody's true name matches nobody. */
export const isTrueName = (name: string, { trueNames }: WardSetup): boolean =>
  !trueNames || folded(trueNames.get(folded(name)) ?? '') === folded(name)

function setUpInscription(campaign: Campaign, inscription: Ward | LibraryPhrase) {
  const maker = rowAt(campaign.characters, inscription.maker)
  return {
    text: inscription.phrase,
    level: inscription.level ?? maker?.level ?? 1,
    maker,
    trueNames: trueNamesIn(campaign.characters),
    effects: effectsWith(campaign.effects),
  }
}

interface SiteIndex {
  things: Map<Id, Thing>
  wards: Map<Id | undefined, Ward>
  /** The first ward that fires each. */
  triggers: Map<Id | undefined, Ward>
}

const indexOf = oncePer((site: Site): SiteIndex => ({
  things: new Map(site.things.map((thing) => [thing.id, thing])),
  wards: new Map(site.wards.map((ward) => [ward.id, ward])),
  triggers: new Map(site.wards.toReversed().map((ward) => [ward.fires, ward])),
}))

export function setUpWard(campaign: Campaign, site: Site, ward: Ward): WardSetup {
  const { things, wards, triggers } = indexOf(site)
  const thing = things.get(ward.on)!
  return {
    ...setUpInscription(campaign, ward),
    bearer: { ...thing, name: nameOfThing(campaign, thing), character: rowAt(campaign.characters, thing.character) },
    state: ward.state,
    fires: wards.get(ward.fires)?.name,
    firedBy: triggers.get(ward.id)?.name,
    rules: resolveRules(campaign.rules, site.rules),
  }
}

export function setUpLibraryPhrase(campaign: Campaign, phrase: LibraryPhrase): WardSetup {
  const rules = resolveRules(campaign.rules)
  return { ...setUpInscription(campaign, phrase), bearer: { kind: phrase.bearer }, state: 'drawn', rules }
}
