// What one token gives and what is wasted, in a plain sentence.
import { counted, figure } from '../../base/words'
import { RITUAL } from '../../campaign/records/ritual'
import type { LinkFlow, MageFlow } from '../../gathering/breakdown'
import { FULL_PLEDGE, giftOf } from '../../gathering/offer'
import type { RuleId } from '../../rules/catalog'
import { multiplied, total, type Total } from '../../rules/total'
import type { RitualSetup } from '../setup'
import type { Token } from '../tokens'
import type { Verdict } from '../verdict/verdict'

interface Account {
  text: string
  /** The reason behind the text, its sum and its rule. */
  why: string
  total: Total
  rule: RuleId
}

/** `flow` is along the token's own link, if it has one. */
export function accountOf(token: Token, flow: LinkFlow | undefined, { mages }: Verdict, setup: RitualSetup): Account {
  const { source, link, role } = token
  const mage = mages.get(source.record.id)
  const isLinked = role === 'linked' || role === 'leader'
  if (isLinked && mage?.passes && !link?.sacrifice) return ofMage(token, mage, mage.passes, flow)

  const heads = flow?.giving || token.heads
  const { offer, own } = giftOf(source, link ?? FULL_PLEDGE, heads, setup.rules)
  const sum = total('ppe', heads > 1 ? multiplied(offer, heads, 'Heads', 'G9') : offer)
  const account = { ...basisOf(token, heads), total: sum }
  if (!isLinked) {
    const where = role === 'aside' ? 'Stands aside' : 'Not in this ritual'
    return { ...account, text: `${where}, with ${figure(own)} P.P.E. to give.` }
  }
  const carries = flow?.carries ?? own
  if (carries === 0 && own > 0) return { ...account, text: `None of the ${figure(own)} P.P.E. reaches the ritual.` }

  const gives = `${link?.sacrifice ? 'Sacrificed, to release' : 'Gives'} ${figure(carries)} P.P.E.`
  const each = heads > 1 ? `, ${figure(Math.round(carries / heads))} from each of ${figure(heads)}.` : ''
  const to = link?.to ?? RITUAL
  const wasted = mages.get(to)?.stranded
  const waste = wasted ? ` ${setup.sources.get(to)?.record.name} is sent ${figure(wasted)} too much to hold.` : ''
  return { ...account, text: gives + each + waste }
}

function basisOf({ source, link }: Token, heads: number): Pick<Account, 'why' | 'rule'> {
  if (source.list !== 'characters') return { why: 'A thing gives what it holds, and takes no slot.', rule: 'G8' }
  if (link?.sacrifice) return { why: 'A death releases more P.P.E. than the living can give.', rule: 'P7' }
  return heads > 1
    ? { why: `Each of the ${figure(heads)} gives alike, and dice count at their average.`, rule: 'G9' }
    : { why: 'A person gives all that he holds, unless he pledges less.', rule: 'G6' }
}

/** G5, G6 */
function ofMage({ role }: Token, mage: MageFlow, passes: Total, flow: LinkFlow | undefined): Account {
  const { stranded, freeSlots } = mage
  const [own, passed] = [passes.lines[0]!.amount, passes.value]
  const granted = flow && flow.carries > passed ? ` A patron adds ${figure(flow.carries - passed)}.` : ''
  const share = passed > own ? `: ${figure(own)} own and ${figure(passed - own)} from others.` : ''
  const gives = `${role === 'leader' ? 'Leads, and gives' : 'Gives'} ${figure(passed)} P.P.E.${share}${granted}`
  const why = 'A mage passes on his own P.P.E. and what his donors send, up to the most that he can hold.'
  const account = { total: passes, rule: 'G6' } as const
  if (stranded === 0) {
    const slots = freeSlots > 0 ? ` Can draw on ${counted(freeSlots, 'more donor')}.` : ''
    return { ...account, text: gives + slots, why }
  }
  return {
    ...account,
    text: `${gives} Can hold no more, so ${figure(stranded)} is wasted.`,
    why: `${why} Here that is ${figure(passed)} of ${figure(passed + stranded)}. A free slot makes no more room.`,
  }
}
