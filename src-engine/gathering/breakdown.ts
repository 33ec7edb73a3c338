// Where the energy of a gathering goes, as figures and sums for the GM: along each link, through each mage, and in all.
import { sumBy } from '../base/arithmetic'
import type { Id } from '../base/fields'
import { groupBy } from '../base/group-by'
import { figure } from '../base/words'
import { personIn } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import { RITUAL } from '../campaign/records/ritual'
import { isCutOff } from '../people/implants'
import { multiplied, sumOf, total, type Line, type Total } from '../rules/total'
import type { Flow, Gathering } from './gathering'
import { donorSlots, linesPassedOn } from './limits'
import type { CheckedLink } from './link-rules'
import { isLoneMage } from './setup'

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

export interface GatheringBreakdown {
  /** One for each link, in order. */
  links: LinkFlow[]
  mages: Map<Id, MageFlow>
  /** R4 */
  supply: Line[]
}

const ROLE_RULES = { leader: 'G6', participant: 'G1', donor: 'G5', sacrifice: 'G8', object: 'G8' } as const

export function breakdownOf({ setup, links, flows }: Gathering): GatheringBreakdown {
  const alongLink = new Map(flows.map((flow) => [flow.index, flow]))
  const fromSource = new Map(flows.map((flow) => [flow.link.from, flow]))
  const others = links.filter(({ role }) => role !== 'leader')
  const linksTo = groupBy(others, ({ link }) => link.to)

  function flowLine(flow: Flow, label: string): Line {
    const line = { label, amount: flow.passed, rule: ROLE_RULES[flow.role] }
    const hasOwnSum = linksTo.has(flow.link.from) && isLoneMage(flow.source)
    return hasOwnSum ? { ...line, mage: flow.link.from } : { ...line, lines: linesPassedOn(ownLines(flow), flow.room) }
  }

  function linkLine({ index, role, source, giving, heads, faults }: CheckedLink): Line {
    const label = `${source.record.name}${heads > 1 ? ` ×${figure(giving || heads)}` : ''}${role === 'sacrifice' ? ', sacrificed' : ''}`
    const flow = alongLink.get(index)
    const line = flow ? flowLine(flow, label) : { label, amount: 0, rule: faults[0]?.problem.rule ?? 'G3' }
    return faults.length > 0 ? { ...line, reason: faults.map(({ problem }) => problem.message).join(' ') } : line
  }

  function mageFlow(mage: Character): MageFlow {
    const feeding = linksTo.get(mage.id) ?? []
    const slots = isCutOff(mage) || !mage.arts.pull ? 0 : donorSlots(mage, setup.rules)
    const freeSlots = slots - sumBy(feeding, ({ role, giving }) => (role === 'donor' ? giving : 0))
    const flow = fromSource.get(mage.id)
    if (!flow) return { slots, freeSlots, stranded: 0, passes: undefined }

    const own: Line = { label: `${mage.name}'s own`, amount: flow.own, rule: 'G6', lines: flow.offer }
    const passes = total('ppe', linesPassedOn([own, ...feeding.map(linkLine)], flow.room))
    return { slots, freeSlots, stranded: flow.offered - flow.passed, passes }
  }

  const mages = [...setup.sources.values()].filter(isLoneMage).map((source) => personIn(source)!)
  return {
    links: links.map(({ index, giving }) => {
      const flow = alongLink.get(index)
      return { giving, carries: flow ? flow.passed + flow.grantedPassed : 0 }
    }),
    mages: new Map(mages.map((mage) => [mage.id, mageFlow(mage)])),
    supply: [
      ...(setup.leader ? [flowLine(flows[0]!, `${setup.leader.name}, leading`)] : []),
      ...(linksTo.get(RITUAL) ?? []).map(linkLine),
      ...flows.flatMap(grantedLine),
    ],
  }
}

function ownLines({ offer, heads, own }: Flow): Line[] {
  const lines = heads > 1 ? multiplied(offer, heads, 'Heads', 'G9') : offer
  const odd = own - sumOf(lines)
  return odd > 0 ? [...lines, { label: 'Odd points left from paying', amount: odd, rule: 'G9' }] : lines
}

/** G7 */
function grantedLine({ source, role, granted, isInPatronsLine }: Flow): Line | [] {
  const pool = personIn(source)?.granted
  if (!pool || (pool.ppe === 0 && granted === 0)) return []
  const line: Line = { label: `Granted to ${source.record.name} by ${pool.patron}`, amount: granted, rule: 'G7' }
  if (isInPatronsLine) return line
  const reason =
    role === 'sacrifice' ? 'A death does not release it.' : `Not everyone it would pass through serves ${pool.patron}.`
  return { ...line, reason }
}
