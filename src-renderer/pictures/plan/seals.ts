// A warded thing has one seal, beside it. On screen that opens into a row of badges, one for each ward.
import { groupBy } from '#engine/base/group-by'
import { inSequence, liveSequencesOf, type SiteWard } from '#engine/site/wards'
import { polar, TURN, type Spot } from '../../canvas/geometry'
import { boxOf, type Figure } from './drawing'
import { TakenSpace } from './taken-space'

/** Radii in pixels. `reach` takes in the key letter and the count. */
export const SIZES = { seal: 13, reach: 19, paperReach: 14, badgeGap: 38 }
const BADGES_IN_A_ROW = 6
/** From a thing's middle. A row of badges at that height passes clear of it. */
const BESIDE = { x: 19, y: 22 }
const [RINGS, SPOTS_A_RING] = [4, 12]

export interface Seal extends Spot {
  key: string
  wards: SiteWard[]
  /** The ward that it shows. */
  lead: SiteWard
  isOpen: boolean
}

export interface Badge extends Spot {
  ward: SiteWard
  /** T2: whether the one to its left comes just before it in a sequence. */
  follows: boolean
}

export interface Sealing {
  wards: readonly SiteWard[]
  keyOf(ward: SiteWard): string
  /** Of a thing's wards, in their order, the one that matters most just now. */
  leadOf(wards: SiteWard[]): SiteWard
  isOpen(wards: SiteWard[]): boolean
  reach: number
}

/** Gives each figure its seal, where that covers least, if the thing of that index bears any ward. */
export function sealsOf(figures: readonly Figure[], indexes: readonly number[], sealing: Sealing) {
  const borne = groupBy(sealing.wards, ({ bearer }) => bearer)
  const boxes = figures.map(boxOf)
  const taken = new TakenSpace(boxes)
  return figures.map((figure, i): Seal | undefined => {
    const wards = inSequence(borne.get(indexes[i]!) ?? [])
    if (wards.length === 0) return undefined
    const at = taken.claim(spotsBeside(figure, sealing.reach), sealing.reach, sealing.reach, boxes[i])
    const lead = sealing.leadOf(wards)
    return { ...at, wards, lead, key: sealing.keyOf(lead), isOpen: wards.length > 1 && sealing.isOpen(wards) }
  })
}

/** The best first. A seal sits on a corner of its thing, and leaves the middle to be seen and pressed. */
function spotsBeside(figure: Figure, reach: number): Spot[] {
  const { right, bottom } = boxOf(figure)
  // A door's stands before it, and off the wall.
  const [wide, tall] = figure.form === 'door' ? [BESIDE.x + 5, 0] : [right - figure.x, bottom - figure.y]
  const [across, down] = [Math.max(BESIDE.x, wide), Math.max(BESIDE.y, tall)]
  const corners = [-down, down].flatMap((y) => [across, -across].map((x) => ({ x: figure.x + x, y: figure.y + y })))
  const further = Array.from({ length: RINGS * SPOTS_A_RING }, (_, i) => {
    const radius = Math.hypot(across, down) + reach * Math.floor(i / SPOTS_A_RING)
    return polar(radius, (TURN * (i - 2.5)) / SPOTS_A_RING, figure)
  })
  return [...corners, ...further.filter(({ y }) => Math.abs(y - figure.y) >= BESIDE.y)]
}

/** The lead stays where the seal was, so that it does not move from under the pointer as the seal opens. */
export function badgesOf({ x, y, wards, lead, isOpen }: Seal, bearer: Spot): Badge[] {
  if (!isOpen) return [{ x, y, ward: lead, follows: false }]
  const waiting = new Set(liveSequencesOf(wards).flatMap((sequence) => sequence.slice(1)))
  const [rowOf, first] = [(n: number) => Math.floor(n / BADGES_IN_A_ROW), wards.indexOf(lead)]
  const away = Math.sign(y - bearer.y)
  return wards.map((ward, n) => {
    const row = rowOf(n) === rowOf(first) ? 0 : rowOf(n) + Number(rowOf(n) < rowOf(first))
    return {
      x: x + ((n % BADGES_IN_A_ROW) - (first % BADGES_IN_A_ROW)) * SIZES.badgeGap,
      y: y + away * row * (SIZES.badgeGap + 6),
      ward,
      follows: n % BADGES_IN_A_ROW > 0 && waiting.has(ward),
    }
  })
}
