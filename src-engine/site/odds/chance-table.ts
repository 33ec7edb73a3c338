// The chances of what has happened to each thing, over some ways through a script. A save that only decides whether its
// own thing is hit needs no new branch: it moves weight within the table, so a blast on thirty is as quick as on three.
import type { IndexedSite, IndexedWard } from '../play/indexed-site'
import type { DamageGroup } from './damage'
import type { SiteOdds } from './outcomes'

/** Weights: of all its ways, of the three kinds of escape, of a hit on each thing, then each thing's wounds. */
export type ChanceTable = Float64Array

const [ALL, UNHURT, UNHEARD, THROUGH, HITS] = [0, 1, 2, 3, 4]

export class ChanceTables {
  /** A thing's wounds have a cell for each count of hits by each group. */
  readonly woundCells: number
  readonly size: number
  /** How far one more hit by this ward moves weight among those cells. */
  private readonly strides = new Map<IndexedWard, number>()

  constructor(
    private readonly site: IndexedSite,
    groups: DamageGroup[],
  ) {
    this.woundCells = 1
    for (const { traps, mostHits } of groups) {
      for (const trap of traps) this.strides.set(trap, this.woundCells)
      this.woundCells *= mostHits + 1
    }
    this.size = HITS + site.things.length * (1 + this.woundCells)
  }

  opening(): ChanceTable {
    const table = new Float64Array(this.size).fill(1, ALL, HITS)
    for (const { index } of this.site.things) this.woundsOf(table, index)[0] = 1
    return table
  }

  share(table: ChanceTable, chance: number): ChanceTable {
    const part = new Float64Array(table.length)
    for (let i = 0; i < table.length; i++) part[i] = table[i]! * chance
    return part
  }

  /** Adds to the first. */
  merge(table: ChanceTable, other: ChanceTable): ChanceTable {
    for (let i = 0; i < table.length; i++) table[i]! += other[i]!
    return table
  }

  strike(table: ChanceTable, trap: IndexedWard, thing: number, chance: number): void {
    table[HITS + thing]! += (table[ALL]! - table[HITS + thing]!) * chance
    if (this.site.things[thing]!.role === 'intruder') {
      table[UNHURT]! *= 1 - chance
      table[THROUGH]! *= 1 - chance
    }
    const stride = this.strides.get(trap)
    if (stride === undefined) return
    const wounds = this.woundsOf(table, thing)
    for (let cell = wounds.length - 1; cell >= 0; cell--) {
      wounds[cell] = wounds[cell]! * (1 - chance) + (cell < stride ? 0 : wounds[cell - stride]! * chance)
    }
  }

  raiseAlarm(table: ChanceTable): void {
    table[UNHEARD] = table[THROUGH] = 0
  }

  weightOf = (table: ChanceTable): number => table[ALL]!

  hitChance = (table: ChanceTable, thing: number): number => Math.min(1, table[HITS + thing]! / table[ALL]!)

  woundsOf(table: ChanceTable, thing: number): Float64Array {
    const start = HITS + this.site.things.length + thing * this.woundCells
    return table.subarray(start, start + this.woundCells)
  }

  escapes(table: ChanceTable): Pick<SiteOdds, 'unhurt' | 'unheard' | 'through'> {
    const all = table[ALL]!
    return { unhurt: table[UNHURT]! / all, unheard: table[UNHEARD]! / all, through: table[THROUGH]! / all }
  }
}
