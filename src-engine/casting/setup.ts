import type { Campaign } from '../campaign/campaign'
import type { Casting } from '../campaign/records/casting'
import type { Character } from '../campaign/records/character'
import type { Spell } from '../campaign/records/spell'
import { rowAt } from '../campaign/table'
import { resolveRules, type Rules } from '../rules/rules'

/** A casting with its ends looked up. */
export interface CastingSetup {
  casting: Casting
  caster: Character | undefined
  spell: Spell | undefined
  rules: Rules
}

export const setUpCasting = (campaign: Campaign, casting: Casting): CastingSetup => ({
  casting,
  caster: rowAt(campaign.characters, casting.caster),
  spell: rowAt(campaign.spells, casting.spell),
  rules: resolveRules(campaign.rules, casting.rules),
})
