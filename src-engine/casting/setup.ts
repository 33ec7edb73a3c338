import type { Campaign } from '../campaign/campaign'
import type { Casting } from '../campaign/records/casting'
import type { Character } from '../campaign/records/character'
import type { Sky } from '../rules/sky-events'
import type { Spell } from '../campaign/records/spell'
import { rowAt } from '../campaign/table'
import { resolveRules, type Rules } from '../rules/rules'
import { skyNow } from '../sky/sky-over'

/** A casting with its ends looked up. */
export interface CastingSetup {
  casting: Casting
  caster: Character | undefined
  spell: Spell | undefined
  rules: Rules
  sky: Sky
}

export function setUpCasting(campaign: Campaign, casting: Casting): CastingSetup {
  const rules = resolveRules(campaign.rules, casting.rules)
  return {
    casting,
    caster: rowAt(campaign.characters, casting.caster),
    spell: rowAt(campaign.spells, casting.spell),
    rules,
    sky: casting.skyFromClock ? skyNow(campaign, rules) : casting.sky,
  }
}
