import { error, note, withSetting, type Problem } from '../campaign/problem'
import type { Spell } from '../campaign/records/spell'
import { isMage, whyNoMage } from '../people/implants'
import { knowsSpell } from '../people/pool'
import type { RitualSetup } from './setup'

const LOWEST_RITUAL_LEVEL = 7

/** R1: any error here means that the ritual cannot be cast, whatever energy it has. */
export function eligibilityProblems({ spell, leader }: RitualSetup): Problem[] {
  return [
    ...(spell ? spellProblems(spell) : [error('R1', 'Choose the spell to cast.')]),
    ...leaderProblems({ spell, leader }),
  ]
}

export const canBeRitual = ({ level, ritualOnly }: Spell): boolean =>
  ritualOnly || level === 'legend' || level >= LOWEST_RITUAL_LEVEL

function spellProblems(spell: Spell): Problem[] {
  if (canBeRitual(spell)) return spell.asRitual ? [note('R1', `As a ritual: ${spell.asRitual}`)] : []
  const problem = error(
    'R1',
    `${spell.name} is level ${spell.level}; a ritual needs level ${LOWEST_RITUAL_LEVEL} or more.`,
  )
  return [withSetting(problem, 'Mark it ritual-only', { list: 'spells', id: spell.id }, ['ritualOnly'], true)]
}

export function leaderProblems({ leader, spell }: Pick<RitualSetup, 'leader' | 'spell'>): Problem[] {
  if (!leader) return [error('R1', 'Choose a mage to lead the ritual.')]
  const { id, name, knows = [] } = leader
  const owner = { list: 'characters', id } as const
  if (leader.count > 1) return [error('R1', `${name} is a crowd, and a ritual has one leader.`)]
  if (!isMage(leader)) {
    const problem = error('R1', `${name} ${whyNoMage(leader)}, so cannot lead a ritual.`)
    const couldBe = isMage({ ...leader, mage: true })
    return [couldBe ? withSetting(problem, 'Make a mage', owner, ['mage'], true) : problem]
  }
  if (!spell || knowsSpell(leader, spell)) return []
  const problem = error('R1', `${name} does not know ${spell.name}.`)
  return [withSetting(problem, 'Teach the spell', owner, ['knows'], [...knows, spell.id])]
}
