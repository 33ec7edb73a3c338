// Exact odds. Every way through a step is played, and the ways that leave the site alike are merged.
import { sumBy } from '../../base/arithmetic'
import { add, certain, forEachOutcome, type Distribution } from '../../dice/distribution'
import type { Board, Contact, Trap } from '../play/board'
import { DamageTally, harmsIn, mostDamageOf, WIDEST_DAMAGE, type Harm } from './harm'
import { Ledgers, type Ledger } from './ledger'
import type { SiteOdds } from './outcomes'
import { Play, type Occasion, type Referee } from '../play/play'

/** About how many numbers can be handled in a blink, and how many a way through a step is worth besides its ledger. */
const QUICK_WORK = 30_000_000
const WORK_OF_A_WAY = 600

/** The ways that have left the site alike. */
interface Branch {
  firings: Int32Array
  spots: Int32Array
  isHit: Uint8Array
  ledger: Ledger
}

/** Takes one way through a step after another, by answering the deciding saves in each possible manner. */
class Explorer implements Referee {
  /** The deciding saves so far, true for a failure. */
  private readonly answers: { isFailure: boolean; canChange: boolean }[] = []
  private asked = 0
  chance = 1
  fired: { trap: Trap; isFirstTime: boolean }[] = []
  struck: { trap: Trap; thing: number; chance: number }[] = []

  /** Being hit changes what these things do next, so their every save decides something. */
  constructor(private readonly wary: Set<number>) {}

  begin(): void {
    this.asked = 0
    this.chance = 1
    this.fired = []
    this.struck = []
  }

  /** Moves on to the next way, if there is one. */
  advance(): boolean {
    while (this.answers.length > 0 && !this.answers.at(-1)!.canChange) this.answers.pop()
    if (this.answers.length === 0) return false
    this.answers[this.answers.length - 1] = { isFailure: false, canChange: false }
    return true
  }

  fails(trap: Trap, thing: number, occasion: Occasion): boolean {
    const chance = trap.failChances[thing]!
    if (occasion !== 'touch' && !this.wary.has(thing)) {
      this.struck.push({ trap, thing, chance })
      return false
    }
    const { isFailure } = (this.answers[this.asked++] ??= {
      isFailure: chance > 0,
      canChange: chance > 0 && chance < 1,
    })
    this.chance *= isFailure ? chance : 1 - chance
    return isFailure
  }

  fires(trap: Trap, isFirstTime: boolean): void {
    this.fired.push({ trap, isFirstTime })
  }

  hits(trap: Trap, thing: number): void {
    this.struck.push({ trap, thing, chance: 1 })
  }

  ignores(): void {}
}

/** Undefined where it would not be quick. */
export function exactOdds(board: Board, contacts: Contact[], patience = 1): SiteOdds | undefined {
  const harms = harmsIn(board, contacts)
  const ledgers = new Ledgers(board, harms)
  const wary = new Set(contacts.flatMap(({ by, stopIfHit }) => (stopIfHit ? by : [])))
  const explorer = new Explorer(wary)
  const play = new Play(board, explorer)
  const wards = board.wards.map(() => ({ fires: 0, meanFirings: 0 }))
  let workLeft = QUICK_WORK * patience - workOfDamage(harms, ledgers)
  if (workLeft < ledgers.size) return undefined

  // Without `stopIfHit`, every way leaves everyone on the same spot.
  const keyOf = () =>
    play.firings.map((times) => Math.min(1, times)).join('') +
    (wary.size > 0 ? `${[...wary].map((thing) => play.isHit[thing]).join('')} ${play.spots.join()}` : '')
  const copyOf = (ledger: Ledger): Branch => {
    return { firings: play.firings.slice(), spots: play.spots.slice(), isHit: play.isHit.slice(), ledger }
  }

  function branchOut(branches: Branch[], act: () => void): Branch[] | undefined {
    const next = new Map<string, Branch>()
    for (const branch of branches) {
      do {
        workLeft -= WORK_OF_A_WAY + ledgers.size + 20 * board.wards.length
        if (workLeft < 0) return undefined
        play.firings.set(branch.firings)
        play.spots.set(branch.spots)
        play.isHit.set(branch.isHit)
        explorer.begin()
        act()

        const ledger = ledgers.share(branch.ledger, explorer.chance)
        for (const { trap, thing, chance } of explorer.struck) ledgers.strike(ledger, trap, thing, chance)
        for (const { trap, isFirstTime } of explorer.fired) {
          if (trap.kind === 'alarm') ledgers.raiseAlarm(ledger)
          if (isFirstTime) wards[trap.index]!.fires += ledgers.weightOf(ledger)
          wards[trap.index]!.meanFirings += ledgers.weightOf(ledger)
        }
        const key = keyOf()
        if (next.has(key)) ledgers.merge(next.get(key)!.ledger, ledger)
        else next.set(key, copyOf(ledger))
      } while (explorer.advance())
    }
    return [...next.values()]
  }

  let branches = branchOut([copyOf(ledgers.opening())], () => play.empower())
  for (const contact of contacts) {
    for (let round = 0; branches && round < contact.times; round++)
      branches = branchOut(branches, () => play.touch(contact))
  }
  if (!branches) return undefined

  const whole = branches.map(({ ledger }) => ledger).reduce((sum, ledger) => ledgers.merge(sum, ledger))
  const all = ledgers.weightOf(whole)
  const damages = damageByHits(harms)
  return {
    ...ledgers.escapes(whole),
    wards: wards.map(({ fires, meanFirings }) => ({ fires: Math.min(1, fires / all), meanFirings: meanFirings / all })),
    things: board.things.map(({ index }) => {
      const hit = ledgers.hitChance(whole, index)
      if (hit === 0) return { hit, damage: undefined }
      const tally = new DamageTally(mostDamageOf(harms))
      ledgers.woundsOf(whole, index).forEach((weight, hits) => {
        if (weight > 0) forEachOutcome(damages[hits]!, (damage, chance) => tally.count(damage, weight * chance))
      })
      return { hit, damage: tally.odds(all) }
    }),
  }
}

function workOfDamage(harms: Harm[], { woundCells, size }: Ledgers): number {
  const spreadOf = ({ outcomes, mostHits }: Harm) => outcomes.chances.length * outcomes.stride * mostHits
  const spread = sumBy(harms, spreadOf)
  if (harms.some(({ rolls }) => rolls > 1) || spread > 8 * WIDEST_DAMAGE) return Infinity
  const widest = Math.max(0, ...harms.map(({ outcomes }) => outcomes.chances.length))
  return (spread * (woundCells * widest + 4 * size)) / 8
}

/** The damage for each count of hits, in the order of a ledger's wounds. */
function damageByHits(harms: Harm[]): Distribution[] {
  const damages = [certain(0)]
  for (const { outcomes, mostHits } of harms) {
    const stride = damages.length
    for (let i = 0; i < stride * mostHits; i++) damages.push(add(damages[i]!, outcomes))
  }
  return damages
}
