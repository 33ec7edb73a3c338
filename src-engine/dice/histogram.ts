import { clamped } from '../base/arithmetic'

/** Outcomes in bars of equal width. Bar `i` holds those from `first + i * width`, up to the next bar's. */
export interface Histogram {
  first: number
  width: number
  chances: number[]
}

const FINE_BINS = 2 ** 14
const MOST_BARS = 48
/** Tails this thin would be invisible, so they go into the end bars. */
const TAIL = 0.0002

/** Counts weighted outcomes from 0 to `most`. No bar ever straddles `edge`. */
export class Counter {
  private readonly width: number
  private readonly first: number
  private readonly bins: Float64Array

  constructor(
    most: number,
    private readonly edge: number,
  ) {
    this.width = Math.ceil((most + 1) / FINE_BINS)
    this.first = edge - Math.ceil(edge / this.width) * this.width
    this.bins = new Float64Array(Math.floor((most - this.first) / this.width) + 1)
  }

  count(outcome: number, weight: number): void {
    this.bins[Math.floor((outcome - this.first) / this.width)]! += weight
  }

  /** As shares of `all`, which may include weight that was never counted. */
  histogram(all: number): Histogram {
    const { bins, edge } = this
    const startOf = (bin: number) => this.first + bin * this.width
    const tail = TAIL * bins.reduce((sum, weight) => sum + weight)
    let [below, above] = [0, 0]
    const low = startOf(bins.findIndex((weight) => (below += weight) > tail))
    const high = startOf(bins.findLastIndex((weight) => (above += weight) > tail))
    if (tail === 0) return { first: edge, width: 1, chances: [] }

    const width = Math.ceil((high - low + this.width) / this.width / MOST_BARS) * this.width
    const first = edge - Math.ceil((edge - low) / width) * width
    const chances = Array<number>(Math.floor((high - first) / width) + 1).fill(0)
    bins.forEach((weight, bin) => {
      chances[clamped(Math.floor((startOf(bin) - first) / width), 0, chances.length - 1)]! += weight / all
    })
    return { first, width, chances }
  }
}
