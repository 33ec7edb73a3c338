import type { Character } from '../campaign/records/character'
import type { Spell } from '../campaign/records/spell'
import { error, note } from '../campaign/problem'
import { isMage, whyNoMage } from '../people/implants'
import { fixedBy, type RitualProblem } from './fix'
import type { RitualSetup } from './setup'

const LOWEST_RITUAL_LEVEL = 7

/** R1: any error here means that the ritual cannot be cast, whatever energy it has. */
export function eligibilityProblems({ spell, leader }: RitualSetup): RitualProblem[] {
  return [
    ...(spell ? spellProblems(spell) : [error('R1', 'Choose the spell to cast.')]),
    ...(leader ? leaderProblems(leader, spell) : [error('R1', 'Choose a mage to lead the ritual.')]),
  ]
}

export const canBeRitual = ({ level, ritualOnly }: Spell): boolean =>
  ritualOnly || level === 'legend' || level >= LOWEST_RITUAL_LEVEL

function spellProblems(spell: Spell): RitualProblem[] {
  if (canBeRitual(spell)) return spell.asRitual ? [note('R1', `As a ritual: ${spell.asRitual}`)] : []
  const problem = error(
    'R1',
    `${spell.name} is level ${spell.level}; a ritual needs level ${LOWEST_RITUAL_LEVEL} or more.`,
  )
  return [fixedBy(problem, 'Mark it ritual-only', { kind: 'set-spell', id: spell.id, fields: { ritualOnly: true } })]
}

function leaderProblems(leader: Character, spell: Spell | undefined): RitualProblem[] {
  const { id, name, knows } = leader
  if (leader.count > 1) return [error('R1', `${name} is a crowd, and a ritual has one leader.`)]
  if (!isMage(leader)) {
    const problem = error('R1', `${name} ${whyNoMage(leader)}, so cannot lead a ritual.`)
    return [
      !isMage({ ...leader, mage: true })
        ? problem
        : fixedBy(problem, 'Make a mage', { kind: 'set-person', id, fields: { mage: true } }),
    ]
  }
  if (!spell || !knows || knows.includes(spell.id)) return []
  const problem = error('R1', `${name} does not know ${spell.name}.`)
  return [fixedBy(problem, 'Teach the spell', { kind: 'set-person', id, fields: { knows: [...knows, spell.id] } })]
}
