import { sumBy } from '#engine/base/arithmetic'
import type { Spot } from '../../canvas/geometry'

/** The room that a token needs for its label and its badges, in pixels. */
const SPACING = { x: 84, y: 84 }
/** On a crowded plan a token does better to overlap another than to wander off. */
const MOST_PASSED_OVER = 24

/** Finds room for tokens that stand on the same point. */
export class Floor {
  private cells: Map<string, Spot[]> | undefined

  constructor(private readonly standing: readonly Spot[]) {}

  /** Takes the nearest free spots round a centre: beside it, then below, then above. */
  claimAround(centre: Spot, count: number): Spot[] {
    const spots: Spot[] = []
    let passedOver = 0
    for (let ring = 1; spots.length < count; ring++) {
      for (const [across, down] of ringOf(ring)) {
        const spot = { x: centre.x + across * SPACING.x, y: centre.y + down * SPACING.y }
        if (spots.length === count || (this.isTaken(spot) && passedOver++ < MOST_PASSED_OVER)) continue
        this.take(spot)
        spots.push(spot)
      }
    }
    return spots
  }

  private take(spot: Spot): void {
    const key = cellOf(spot, 0, 0)
    this.cells!.set(key, [...(this.cells!.get(key) ?? []), spot])
  }

  private isTaken(spot: Spot): boolean {
    if (!this.cells) {
      this.cells = new Map()
      for (const other of this.standing) this.take(other)
    }
    const isTooNear = ({ x, y }: Spot) =>
      Math.abs(x - spot.x) < 0.9 * SPACING.x && Math.abs(y - spot.y) < 0.7 * SPACING.y
    return [[0, 0], ...ringOf(1)].some(([across, down]) =>
      this.cells!.get(cellOf(spot, across!, down!))?.some(isTooNear),
    )
  }
}

const cellOf = ({ x, y }: Spot, across: number, down: number): string =>
  `${Math.floor(x / SPACING.x) + across} ${Math.floor(y / SPACING.y) + down}`

function ringOf(ring: number): [number, number][] {
  const steps = Array.from({ length: 2 * ring + 1 }, (_, i) => i - ring)
  const rowOf = (down: number) =>
    (Math.abs(down) === ring ? steps : [-ring, ring]).map((across): [number, number] => [across, down])
  const awkwardness = ([across, down]: [number, number]) => Math.hypot(across, down) + (down < 0 ? 1 : down / 100)
  return steps.flatMap(rowOf).sort((a, b) => awkwardness(a) - awkwardness(b))
}

const FEW_CLASHES = 5

/** Whether so many of these would cover one another that none could be read. `width` is what each takes up. */
export function isCrowded(marks: readonly (Spot & { width: number })[]): boolean {
  const width = sumBy(marks, (mark) => mark.width) / marks.length
  const cells = new Set(marks.map(({ x, y }) => `${Math.floor(x / width)} ${Math.floor(y / SPACING.y)}`))
  return marks.length - cells.size > Math.max(FEW_CLASHES, marks.length / 5)
}
