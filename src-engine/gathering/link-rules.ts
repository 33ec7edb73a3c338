// The rules that one link can break by itself, whatever the other links are.
import { percent } from '../base/words'
import { personIn, type Source } from '../campaign/campaign'
import { error, withSetting, type Problem } from '../campaign/problem'
import type { Character } from '../campaign/records/character'
import { RITUAL, type Link } from '../campaign/records/ritual'
import { breakInChance, isOpenTo } from '../fetish/locks'
import { isCutOff, isMage, whyNoMage } from '../people/implants'
import { isWilling } from '../people/pool'
import type { RuleId } from '../rules/catalog'
import type { Rules } from '../rules/rules'
import { headsOn, type GatheringSetup } from './setup'

export type Destination = Pick<Link, 'to' | 'sacrifice'>

/** A link with its ends looked up, and how much of it the rules allow. */
export interface CheckedLink {
  link: Link
  index: number
  source: Source
  /** The leader, for a link to the ritual. */
  receiver: Character | undefined
  /** The leader's own link to the ritual only holds his pledge, and can break no rule. */
  role: 'leader' | 'participant' | 'donor' | 'sacrifice' | 'object'
  /** The heads that the link names, and those of them who give. */
  heads: number
  giving: number
  /** Each rule that it breaks, with how many of its heads that rule lets give. */
  faults: { problem: Problem; allows: number }[]
}

export function checkLink(
  setup: GatheringSetup,
  link: Link,
  index: number,
  source = setup.sources.get(link.from)!,
): CheckedLink {
  const receiver = link.to === RITUAL ? setup.leader : personIn(setup.sources.get(link.to))
  const [role, heads] = [roleOf(link, source, setup), headsOn(link, source)]
  const checked: CheckedLink = { link, index, source, receiver, role, heads, giving: heads, faults: [] }
  for (const rule of role === 'leader' ? [] : LINK_RULES) {
    const problem = rule(checked, setup.rules)
    if (problem) cutTo(checked, 0, problem)
  }
  return checked
}

/** The first rule that such a link would break by itself. The source need not be in the setup. */
export const whyNoLink = (setup: GatheringSetup, source: Source, { to, sacrifice }: Destination): Problem | undefined =>
  checkLink(setup, { from: source.record.id, to, sacrifice }, -1, source).faults[0]?.problem

export function cutTo(checked: CheckedLink, allows: number, problem: Problem): void {
  checked.giving = Math.min(checked.giving, allows)
  checked.faults.push({ problem, allows })
}

export const fault = (rule: RuleId, brief: string, message: string): Problem => ({ ...error(rule, message), brief })

/** G2, G5 */
export const needsSlotOrPlace = ({ role }: Pick<CheckedLink, 'role'>): boolean =>
  role === 'donor' || role === 'participant'

function roleOf({ from, to, sacrifice }: Link, { list }: Source, { leader }: GatheringSetup): CheckedLink['role'] {
  if (from === leader?.id && to === RITUAL) return 'leader'
  if (list !== 'characters') return 'object'
  return sacrifice ? 'sacrifice' : to === RITUAL ? 'participant' : 'donor'
}

type LinkRule = (checked: CheckedLink, rules: Rules) => Problem | undefined

export const receiverFault = (rule: RuleId, brief: string, why: string, { source, receiver }: CheckedLink): Problem =>
  fault(rule, brief, `${receiver!.name} ${why}, so takes nothing from ${source.record.name}.`)

/** G1 */
const participantsAllowed: LinkRule = ({ link, source }, rules) => {
  if (link.to !== RITUAL || rules.participants) return undefined
  return fault(
    'G1',
    'no participants',
    `${source.record.name} must give through a mage: these rules have no participants.`,
  )
}

/** G3 */
const receiverIsMage: LinkRule = (checked) => {
  const { receiver } = checked
  if (receiver && !isMage(receiver)) return receiverFault('G3', 'not a mage', whyNoMage(receiver), checked)
  return receiver && isCutOff(receiver) ? receiverFault('G3', 'cut off', 'is cut off by implants', checked) : undefined
}

/** G3 */
const receiverCanPull: LinkRule = (checked) => {
  const { receiver, role, link } = checked
  if (!receiver || receiver.arts.pull || link.to === RITUAL || role === 'object') return undefined
  const problem = receiverFault('G3', 'cannot pull', 'lacks the art of pulling', checked)
  return withSetting(problem, 'Teach the art', { list: 'characters', id: receiver.id }, ['arts', 'pull'], true)
}

/** G9 */
const receiverIsNoCrowd: LinkRule = (checked) => {
  const { receiver, link } = checked
  if (!receiver || receiver.count === 1 || link.to === RITUAL) return undefined
  return receiverFault('G9', 'a crowd cannot take', 'is a crowd', checked)
}

/** P1 */
const giverLives: LinkRule = ({ source }) =>
  personIn(source)?.dead ? fault('P1', 'dead', `${source.record.name} is dead, so gives nothing.`) : undefined

/** G4 */
const giverConsents: LinkRule = ({ source, receiver, role }) => {
  if (source.list !== 'characters' || role === 'sacrifice' || isWilling(source.record)) return undefined
  if (role === 'donor' && receiver?.arts.force) return undefined

  const { id, name, age } = source.record
  const why = age === 'infant' ? 'too young to consent' : 'not willing'
  const taker = role === 'donor' ? `, and ${receiver?.name} cannot take by force` : ''
  const problem = fault('G4', 'not willing', `${name} is ${why}${taker}.`)
  return age === 'adult'
    ? withSetting(problem, 'Mark as willing', { list: 'characters', id }, ['willing'], true)
    : problem
}

/** G8, F3 */
const fetishIsOpen: LinkRule = ({ source: { list, record }, receiver }) => {
  if (list !== 'fetishes' || !receiver || isOpenTo(record, receiver)) return undefined
  const chance = percent(breakInChance(record, receiver))
  return fault(
    'F3',
    'locked',
    `${record.name} is locked against ${receiver.name}, whose chance to break in is ${chance}.`,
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
