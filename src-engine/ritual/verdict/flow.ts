// Where the energy goes on average: along each link, through each mage, and into the ritual.
import type { Character } from '../../campaign/records/character'
import type { Id } from '../../base/fields'
import { RITUAL } from '../../campaign/records/ritual'
import { limited, multiplied, sumOf, total, type Line, type Total } from '../../rules/total'
import { figure } from '../../base/words'
import { groupBy } from '../../base/group-by'
import { isCutOff, isMage } from '../../people/implants'
import type { RuleId } from '../../rules/catalog'
import { setsLeadersPledge, type Admission } from '../links/admission'
import { donorSlots } from '../links/limits'
import type { Plan } from '../plan'
import { pourOnAverage, type Stream } from '../links/streams'

export interface LinkFlow {
  /** The heads that give. */
  giving: number
  /** Granted P.P.E. included. */
  carries: number
}

export interface MageFlow {
  slots: number
  freeSlots: number
  /** G6: offered to him and left behind, because he is full. */
  stranded: number
  /** Absent if his energy does not reach the ritual. */
  passes: Total | undefined
}

export interface Flow {
  /** One for each link, in order. */
  links: LinkFlow[]
  mages: Map<Id, MageFlow>
  /** R4 */
  supply: Line[]
}

const ROLE_RULES: Record<Admission['role'], RuleId> = { participant: 'G1', donor: 'G5', sacrifice: 'G8', object: 'G8' }

export function flowOf({ setup, admissions, streams }: Plan): Flow {
  const { passed, granted } = pourOnAverage(streams)
  const indexOfLink = new Map(streams.map(({ admission }, i) => [admission, i]))
  const streamOfId = new Map(streams.map((stream) => [stream.id, stream]))
  const feeding = groupBy(
    admissions.filter((admission) => !setsLeadersPledge(admission, setup)),
    ({ link }) => link.to,
  )

  function streamLine(i: number, label: string, rule: RuleId): Line {
    const stream = streams[i]!
    const line = { label, amount: passed[i]!, rule }
    const hasOwnSum = feeding.has(stream.id) && stream.source.list === 'characters' && isLoneMage(stream.source.record)
    return hasOwnSum ? { ...line, mage: stream.id } : { ...line, lines: upToRoom(ownLines(stream), stream) }
  }

  function linkLine(admission: Admission): Line {
    const { role, source, giving, heads, problems } = admission
    const label = `${source.record.name}${heads > 1 ? ` ×${figure(giving || heads)}` : ''}${role === 'sacrifice' ? ', sacrificed' : ''}`
    const i = indexOfLink.get(admission)
    const line =
      i === undefined ? { label, amount: 0, rule: problems[0]?.rule ?? 'G3' } : streamLine(i, label, ROLE_RULES[role])
    return problems.length > 0 ? { ...line, reason: problems.map(({ message }) => message).join(' ') } : line
  }

  function mageFlow(mage: Character): MageFlow {
    const links = feeding.get(mage.id) ?? []
    const slots = isCutOff(mage) || !mage.arts.pull ? 0 : donorSlots(mage, setup.rules)
    const freeSlots = links.reduce((free, { role, giving }) => free - (role === 'donor' ? giving : 0), slots)
    const stream = streamOfId.get(mage.id)
    if (!stream) return { slots, freeSlots, stranded: 0, passes: undefined }

    const ownLine: Line = { label: `${mage.name}'s own`, amount: stream.own, rule: 'G6', lines: stream.offer }
    const offered = [ownLine, ...links.map(linkLine)]
    const passes = total('ppe', upToRoom(offered, stream))
    return { slots, freeSlots, stranded: sumOf(offered) - passes.value, passes }
  }

  const people = [...setup.sources.values()].flatMap((source) => (source.list === 'characters' ? [source.record] : []))
  return {
    links: admissions.map((admission) => {
      const i = indexOfLink.get(admission)
      return { giving: admission.giving, carries: i === undefined ? 0 : passed[i]! + granted[i]! }
    }),
    mages: new Map(people.filter(isLoneMage).map((mage) => [mage.id, mageFlow(mage)])),
    supply: [
      ...(setup.leader ? [streamLine(0, `${setup.leader.name}, leading`, 'G6')] : []),
      ...(feeding.get(RITUAL) ?? []).map(linkLine),
      ...streams.flatMap(grantedLines),
    ],
  }
}

const isLoneMage = (person: Character): boolean => isMage(person) && person.count === 1

function ownLines({ offer, heads, own }: Stream): Line[] {
  const lines = heads > 1 ? multiplied(offer, heads, 'Heads', 'G9') : offer
  const odd = own - sumOf(lines)
  return odd > 0 ? [...lines, { label: 'Odd points left from paying', amount: odd, rule: 'G9' }] : lines
}

const upToRoom = (lines: Line[], { room }: Stream): Line[] =>
  sumOf(lines) <= room ? lines : limited(lines, room, `Stranded, with room for only ${figure(room)}`, 'G6')

/** G7 */
function grantedLines({ source, terms, granted, isInPatronsLine }: Stream): Line[] {
  if (source.list !== 'characters' || !source.record.granted) return []
  if (source.record.granted.ppe === 0 && granted === 0) return []
  const { patron } = source.record.granted
  const line: Line = { label: `Granted to ${source.record.name} by ${patron}`, amount: granted, rule: 'G7' }
  if (isInPatronsLine) return [line]
  const reason = terms.sacrifice
    ? 'A death does not release it.'
    : `Not everyone it would pass through serves ${patron}.`
  return [{ ...line, reason }]
}
