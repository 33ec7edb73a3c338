// The phrase as a row of tiles: one for each symbol, and an empty slot for each part that it could still take.
import { clamped } from '#engine/base/arithmetic'
import type { Phrase } from '#engine/ward/phrase/grammar'
import { isAlarm, isName, MODIFIERS, PART_ORDER, type Part, type WardSymbol } from '#engine/rules/ward-symbols'
import { distance, type Spot } from '../../canvas/geometry'

export const TILE = { width: 86, height: 104 }
const GAP = 8
const PADDING = 14

/** `x` and `y` are its centre, before the row is scaled. */
export interface Tile extends Spot {
  part: Part
  /** Absent for an empty slot. */
  symbol?: WardSymbol
  /** Where in the phrase its symbol is, or would go. */
  index: number
}

export interface TileRow {
  tiles: Tile[]
  scale: number
  height: number
}

const SMALLEST_SCALE = 0.78

function hasSlot(part: Part, filled: number, { action }: Phrase): boolean {
  if (part === 'modifier') return filled < MODIFIERS.length
  return filled === 0 && part !== 'unknown' && !(part === 'effect' && isAlarm(action))
}

/** The tiles shrink a little to stay on one line, and wrap only when that is not enough. */
export function rowOf(phrase: Phrase, width: number): TileRow {
  let index = 0
  const unplaced = PART_ORDER.flatMap((part) => {
    const filled = phrase.symbols
      .filter((symbol) => symbol.part === part)
      .map((symbol) => ({ part, symbol, index: index++ }))
    return hasSlot(part, filled.length, phrase) ? [...filled, { part, index }] : filled
  })

  const pitch = TILE.width + GAP
  const scale = clamped(width / (unplaced.length * pitch - GAP + 2 * PADDING), SMALLEST_SCALE, 1.1)
  const fitting = Math.max(1, Math.floor((width / scale - 2 * PADDING + GAP + 1) / pitch))
  const lines = Math.ceil(unplaced.length / fitting)
  const perLine = Math.ceil(unplaced.length / lines)
  const left = (width / scale - (perLine - 1) * pitch) / 2

  const tiles = unplaced.map((tile, i) => ({
    ...tile,
    x: left + (i % perLine) * pitch,
    y: PADDING + TILE.height / 2 + Math.floor(i / perLine) * (TILE.height + GAP),
  }))
  return { tiles, scale, height: Math.ceil((lines * (TILE.height + GAP) - GAP + 2 * PADDING) * scale) }
}

export const tileAt = ({ tiles }: TileRow, { x, y }: Spot): Tile | undefined =>
  tiles.find((tile) => Math.abs(tile.x - x) <= TILE.width / 2 && Math.abs(tile.y - y) <= TILE.height / 2)

/** A symbol dropped anywhere goes to the nearest tile of its own part. A name may go under either keyword. */
export function landingOf(
  symbol: WardSymbol,
  { tiles }: TileRow,
  spot: Spot,
): { tile?: Tile; symbol: WardSymbol; at?: number } {
  const suits = ({ part }: Tile) => (isName(symbol) ? part === 'except' || part === 'only' : part === symbol.part)
  const [tile] = tiles.filter(suits).toSorted((a, b) => distance(a, spot) - distance(b, spot))
  if (!tile) return { symbol }
  const at = tile.index + (tile.symbol && spot.x > tile.x ? 1 : 0)
  return {
    tile,
    at,
    symbol: tile.part === 'except' || tile.part === 'only' ? { part: tile.part, word: symbol.word } : symbol,
  }
}
