// C6, C7: whether a spell gets to its target, and why.
import { distanceText } from '../base/words'
import type { Casting } from '../campaign/records/casting'
import type { Spell } from '../campaign/records/spell'
import type { RuleId } from '../rules/catalog'
import type { Total } from '../rules/total'
import type { CastingSetup } from './setup'

export interface Reach {
  reaches: boolean
  reason: string
  rule: RuleId
}

/** C6: live video and scrying are sight; a voice on the radio or a recording is not. */
export const isUnseen = ({ contact, unseen }: Casting['target']): boolean =>
  contact === 'in-person' ? unseen : contact === 'live-audio' || contact === 'recording'

const fails = (reason: string, rule: RuleId = 'C7'): Reach => ({ reaches: false, reason, rule })
const works = (reason: string, rule: RuleId = 'C7'): Reach => ({ reaches: true, reason, rule })

function bySight({ casting: { target } }: CastingSetup): Reach {
  if (isUnseen(target)) return fails('The target is out of sight.', 'C6')
  return works(target.contact === 'in-person' ? 'The target is seen.' : 'Live video and scrying are sight.', 'C6')
}

function byTouch({ casting: { target, hindrances }, caster, spell }: CastingSetup): Reach {
  if (target.contact !== 'in-person') return fails('The target is not there to touch.')
  if (spell?.needs.skin === false) return works('This spell needs no bare skin.')
  if (caster?.armor.powered) return fails("The caster's power armor keeps skin from skin.")
  if (hindrances.gloved) return fails("The caster's gloves keep skin from skin.")
  if (target.sealed) return fails('The target is sealed in power armor.')
  return target.covered ? fails('The target shows no bare skin.') : works('Skin can meet skin.')
}

function byEyeContact({ casting: { target, hindrances } }: CastingSetup): Reach {
  if (target.contact !== 'in-person') return fails('Eyes meet only in person.')
  if (target.unseen) return fails('Their eyes cannot meet.')
  if (hindrances.eyesHidden) return fails("The target cannot see the caster's eyes.")
  return works("Their eyes can meet. The target's eyewear is no bar.")
}

function byVoice({ casting: { target, hindrances } }: CastingSetup): Reach {
  if (hindrances.silenced) return fails('The caster cannot speak.')
  if (target.contact === 'recording') return fails('A recorded voice carries no magic.')
  if (target.contact === 'scrying') return fails('Scrying does not carry a voice to the target.')
  return works(target.contact === 'in-person' ? 'The target can hear.' : 'A live voice carries.')
}

export const MEANS = { sight: bySight, touch: byTouch, 'eye-contact': byEyeContact, voice: byVoice } satisfies Record<
  Exclude<Spell['reach'], 'any'>,
  (setup: CastingSetup) => Reach
>

/** By the means that the spell needs, and within its range. */
export function reachOf(setup: CastingSetup, range: Total | undefined): Reach {
  const { spell, casting } = setup
  const { feet, located } = casting.target
  if (range && feet !== undefined && feet > range.value) {
    return fails(`The target is ${distanceText(feet - range.value, setup.rules)} out of range.`, 'C6')
  }
  const means = spell && spell.reach !== 'any' ? MEANS[spell.reach](setup) : undefined
  if (means && !means.reaches) return means
  if (!isUnseen(casting.target)) return means ?? bySight(setup)
  if (!located) return fails('The target is unseen, and its exact place is not known.', 'C6')
  return means ?? works('The target is unseen, but its exact place is known.', 'C6')
}
