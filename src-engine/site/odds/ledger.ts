// What has befallen each thing over a bundle of ways through a script. A save that only decides whether its own thing
// is hit splits no way in two: it moves weight about in the ledger, so a blast on thirty is as quick as one on three.
import type { Board, Trap } from '../play/board'
import type { Harm } from './harm'
import type { SiteOdds } from './outcomes'

/** Weights: of all its ways, of the three kinds of escape, of a hit on each thing, then each thing's wounds. */
export type Ledger = Float64Array

const [ALL, UNHURT, UNHEARD, THROUGH, HITS] = [0, 1, 2, 3, 4]

export class Ledgers {
  /** A thing's wounds have a cell for each count of hits by each harm. */
  readonly woundCells: number
  readonly size: number
  /** How far one more hit by this ward moves weight among those cells. */
  private readonly strides = new Map<Trap, number>()

  constructor(
    private readonly board: Board,
    harms: Harm[],
  ) {
    this.woundCells = 1
    for (const { traps, mostHits } of harms) {
      for (const trap of traps) this.strides.set(trap, this.woundCells)
      this.woundCells *= mostHits + 1
    }
    this.size = HITS + board.things.length * (1 + this.woundCells)
  }

  opening(): Ledger {
    const ledger = new Float64Array(this.size).fill(1, ALL, HITS)
    for (const { index } of this.board.things) this.woundsOf(ledger, index)[0] = 1
    return ledger
  }

  share(ledger: Ledger, chance: number): Ledger {
    const part = new Float64Array(ledger.length)
    for (let i = 0; i < ledger.length; i++) part[i] = ledger[i]! * chance
    return part
  }

  /** Adds to the first. */
  merge(ledger: Ledger, other: Ledger): Ledger {
    for (let i = 0; i < ledger.length; i++) ledger[i]! += other[i]!
    return ledger
  }

  strike(ledger: Ledger, trap: Trap, thing: number, chance: number): void {
    ledger[HITS + thing]! += (ledger[ALL]! - ledger[HITS + thing]!) * chance
    if (this.board.things[thing]!.role === 'intruder') {
      ledger[UNHURT]! *= 1 - chance
      ledger[THROUGH]! *= 1 - chance
    }
    const stride = this.strides.get(trap)
    if (stride === undefined) return
    const wounds = this.woundsOf(ledger, thing)
    for (let cell = wounds.length - 1; cell >= 0; cell--) {
      wounds[cell] = wounds[cell]! * (1 - chance) + (cell < stride ? 0 : wounds[cell - stride]! * chance)
    }
  }

  raiseAlarm(ledger: Ledger): void {
    ledger[UNHEARD] = ledger[THROUGH] = 0
  }

  weightOf = (ledger: Ledger): number => ledger[ALL]!

  hitChance = (ledger: Ledger, thing: number): number => Math.min(1, ledger[HITS + thing]! / ledger[ALL]!)

  woundsOf(ledger: Ledger, thing: number): Float64Array {
    const start = HITS + this.board.things.length + thing * this.woundCells
    return ledger.subarray(start, start + this.woundCells)
  }

  escapes(ledger: Ledger): Pick<SiteOdds, 'unhurt' | 'unheard' | 'through'> {
    const all = ledger[ALL]!
    return { unhurt: ledger[UNHURT]! / all, unheard: ledger[UNHEARD]! / all, through: ledger[THROUGH]! / all }
  }
}
