// C8: "can she pay?"
import { sumBy } from '../../base/arithmetic'
import { headsOf, type Campaign } from '../../campaign/campaign'
import type { Link } from '../../campaign/records/ritual'
import { rowAt } from '../../campaign/table'
import { total, type Line, type Total } from '../../rules/total'
import { counted, figure } from '../../base/words'
import { heldBy, mostHeldBy } from '../../people/pool'
import { commitmentsIn, lessCommitments, type Commitment } from '../ritual/commitments'
import { donorSlots } from '../../ritual/links/limits'
import type { Shortfall } from './last-resorts'
import { directLending, gatheringFor, lendersTo, lendingOver, type Lender, type Lending, type Loan } from './lending'
import { ownPayment, type OwnPayment } from '../../casting/purses'
import { castingCost } from '../../casting/reckoning'
import type { CastingSetup } from '../../casting/setup'

export interface Payment {
  cost: number
  own: OwnPayment
  /** What is still unpaid after any loans. */
  short: number
  /** What a ritual under way keeps from the caster. */
  commitment?: Commitment
  /** These are absent for a caster who can pay by herself, unless the spell is one for a ritual. */
  lenders?: Lender[]
  lending?: Lending
  shortfall?: Shortfall
}

/** Undefined until there is a caster, and a spell or a cost. */
export function paymentFor(campaign: Campaign, setup: CastingSetup): Payment | undefined {
  const commitments = commitmentsIn(campaign)
  const free = lessCommitments(campaign, commitments)
  const payment = paymentFrom(free, { ...setup, caster: rowAt(free.characters, setup.casting.caster) })
  return payment && { ...payment, commitment: commitments.get(setup.caster!.id) }
}

function paymentFrom(campaign: Campaign, setup: CastingSetup): Payment | undefined {
  const { caster, spell, casting } = setup
  const bareCost = casting.cost ?? spell?.cost
  if (!caster || bareCost === undefined) return undefined
  const cost = castingCost(setup).value
  const own = ownPayment(setup, caster, cost)
  if (own.short === 0 && !spell?.ritualOnly) return { cost, own, short: 0 }

  const gathering = gatheringFor(campaign, setup)
  const lenders = lendersTo(caster, campaign, gathering)
  const lending = directLending(lenders, gathering, own.short)
  const shortfall = { gathering, bareCost, short: own.short, wantsPyramid: lending.short > 0 }
  return { cost, own, short: lending.short, lenders, lending, shortfall }
}

/** The payment with its loans made through a pyramid, if one was found. */
export function withPyramid(payment: Payment, links: Link[] | undefined): Payment {
  if (!links || !payment.shortfall) return payment
  const lending = lendingOver(links, payment.shortfall.gathering, payment.own.short)
  return { ...payment, lending, short: lending.short }
}

/** What stands against the cost. Any shortfall is the difference between the two. */
export const availableWithLoans = ({ own, lending }: Payment): Total =>
  total('ppe', [
    ...own.available.lines,
    ...(lending?.loans ?? []).map((loan): Line => ({
      label: `From ${loanName(loan)}`,
      amount: loan.own + loan.granted,
      rule: 'C8',
    })),
  ])

/** "Can pay, 40 to spare", "Can pay with loans, in 2 half actions", "60 short" */
export function paymentText({ cost, own, lending, short }: Payment): string {
  const spare = own.available.value - cost
  if (!lending || spare >= 0) return `Can pay, ${spare > 0 ? `${figure(spare)} to spare` : 'just enough'}`
  if (short > 0) return `${figure(short)} short${lending.loans.length > 0 ? ', even with loans' : ''}`
  return `Can pay with loans, ${lending.halfActions > 0 ? `in ${counted(lending.halfActions, 'half action')}` : 'at once'}`
}

/** What keeps the loans from covering it. */
export function whyStillShort({ lenders = [], lending, shortfall }: Payment): string {
  const { leader: caster, rules } = shortfall!.gathering
  const able = lenders.filter(({ bar, isAbsent }) => !bar && !isAbsent)
  const loans = lending?.loans ?? []
  const most = mostHeldBy(caster!, rules)
  if (able.length === 0) return 'Nobody here can lend.'
  if (heldBy(caster!, rules).value + sumBy(loans, ({ own }) => own) >= most) {
    return `${caster!.name} can hold only ${figure(most)} at once (P3).`
  }
  const isAnyoneLeft = able.some(
    ({ source }) => !loans.some((loan) => loan.source.record === source.record && loan.heads === headsOf(source)),
  )
  return isAnyoneLeft
    ? `${caster!.name} can coordinate only ${counted(donorSlots(caster!, rules), 'donor')} (G5).`
    : 'There is no more to borrow.'
}

/** "Cultists ×2, through Deacon Tam" */
export const loanName = ({ source, heads, through }: Loan): string =>
  `${source.record.name}${headsOf(source) > 1 ? ` ×${figure(heads)}` : ''}${through ? `, through ${through}` : ''}`
