// The rules that one link can break by itself, whatever the other links are.
import { percent } from '../../base/words'
import type { Source } from '../../campaign/campaign'
import { error, withSetting, type Problem } from '../../campaign/problem'
import type { Character } from '../../campaign/records/character'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { breakInChance, isOpenTo } from '../../fetish/locks'
import { isCutOff, isMage, whyNoMage } from '../../people/implants'
import { isWilling } from '../../people/pool'
import type { RuleId } from '../../rules/catalog'
import { personAt, type RitualSetup } from '../setup'

/** A link with its ends looked up. */
export interface Bond {
  link: Link
  source: Source
  /** The leader, for a link to the ritual. */
  receiver: Character | undefined
  role: 'participant' | 'donor' | 'sacrifice' | 'object'
}

export function bondOf(setup: RitualSetup, link: Link, source = setup.sources.get(link.from)!): Bond {
  const isToRitual = link.to === RITUAL
  const livingRole = link.sacrifice ? 'sacrifice' : isToRitual ? 'participant' : 'donor'
  return {
    link,
    source,
    receiver: isToRitual ? setup.leader : personAt(setup, link.to),
    role: source.list === 'characters' ? livingRole : 'object',
  }
}

export const linkFault = (rule: RuleId, brief: string, message: string): Problem => ({ ...error(rule, message), brief })

type LinkRule = (bond: Bond, setup: RitualSetup) => Problem | undefined

/** G1 */
const participantsAllowed: LinkRule = ({ link, source }, { ritual, rules }) => {
  if (link.to !== RITUAL || rules.participants) return undefined
  const problem = linkFault(
    'G1',
    'no participants',
    `${source.record.name} must give through a mage: these rules have no participants.`,
  )
  return withSetting(problem, 'Allow participants', { list: 'rituals', id: ritual.id }, ['rules', 'participants'], true)
}

/** G3 */
const receiverIsMage: LinkRule = ({ source, receiver }) => {
  if (!receiver) return undefined
  const refusing = (brief: string, why: string) =>
    linkFault('G3', brief, `${receiver.name} ${why}, so takes nothing from ${source.record.name}.`)
  if (!isMage(receiver)) return refusing('not a mage', whyNoMage(receiver))
  return isCutOff(receiver) ? refusing('cut off', 'is cut off by implants') : undefined
}

/** G3 */
const receiverCanPull: LinkRule = ({ source, receiver, role, link }) => {
  if (!receiver || receiver.arts.pull || link.to === RITUAL || role === 'object') return undefined
  const problem = linkFault(
    'G3',
    'cannot pull',
    `${receiver.name} lacks the art of pulling, so takes nothing from ${source.record.name}.`,
  )
  return withSetting(problem, 'Teach the art', { list: 'characters', id: receiver.id }, ['arts', 'pull'], true)
}

/** G9 */
const receiverIsNoCrowd: LinkRule = ({ source, receiver, link }) => {
  if (!receiver || receiver.count === 1 || link.to === RITUAL) return undefined
  return linkFault(
    'G9',
    'a crowd cannot take',
    `${receiver.name} is a crowd, so takes nothing from ${source.record.name}.`,
  )
}

/** P1 */
const giverLives: LinkRule = ({ source }) =>
  source.list === 'characters' && source.record.dead
    ? linkFault('P1', 'dead', `${source.record.name} is dead, so gives nothing.`)
    : undefined

/** G4 */
const giverConsents: LinkRule = ({ source, receiver, role }) => {
  if (source.list !== 'characters' || role === 'sacrifice' || isWilling(source.record)) return undefined
  if (role === 'donor' && receiver?.arts.force) return undefined

  const { id, name, age } = source.record
  const taker = role === 'donor' ? `, and ${receiver?.name} cannot take by force` : ''
  const problem = linkFault(
    'G4',
    'not willing',
    `${name} is ${age === 'infant' ? 'too young to consent' : 'not willing'}${taker}.`,
  )
  if (age !== 'adult') return problem
  return withSetting(problem, 'Mark as willing', { list: 'characters', id }, ['willing'], true)
}

/** G8, F3 */
const fetishIsOpen: LinkRule = ({ source, receiver }) => {
  if (source.list !== 'fetishes' || !receiver || isOpenTo(source.record, receiver)) return undefined
  const chance = percent(breakInChance(source.record, receiver))
  return linkFault(
    'F3',
    'locked',
    `${source.record.name} is locked against ${receiver.name}, whose chance to break in is ${chance}.`,
  )
}

const LINK_RULES = [
  participantsAllowed,
  receiverIsMage,
  receiverCanPull,
  receiverIsNoCrowd,
  giverLives,
  giverConsents,
  fetishIsOpen,
]

export function faultsOf(bond: Bond, setup: RitualSetup): Problem[] {
  const faults: Problem[] = []
  for (const rule of LINK_RULES) {
    const fault = rule(bond, setup)
    if (fault) faults.push(fault)
  }
  return faults
}
