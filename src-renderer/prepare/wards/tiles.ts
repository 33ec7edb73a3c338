// The phrase as a row of tiles: one for each symbol, and an empty slot for each part that it could still take.
import { clamped } from '#engine/base/arithmetic'
import type { Phrase } from '#engine/ward/phrase/grammar'
import { isAlarm, isName, MODIFIERS, PART_ORDER, type Part, type WardSymbol } from '#engine/rules/ward-symbols'
import { distance, type Spot } from '../../canvas/geometry'

export const TILE = { width: 92, height: 112 }
const GAP = 8
const PADDING = 12
const LARGEST_SCALE = 1.6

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

function hasSlot(part: Part, filled: number, { action }: Phrase): boolean {
  if (part === 'modifier') return filled < MODIFIERS.length
  return filled === 0 && part !== 'unknown' && !(part === 'effect' && isAlarm(action))
}

/** The tiles are as large as one line allows, and wrap before their words would be too small. Only wrapping adds height. */
export function rowOf(phrase: Phrase, width: number, leastHeight: number): TileRow {
  let index = 0
  const unplaced = PART_ORDER.flatMap((part) => {
    const filled = phrase.symbols
      .filter((symbol) => symbol.part === part)
      .map((symbol) => ({ part, symbol, index: index++ }))
    return hasSlot(part, filled.length, phrase) ? [...filled, { part, index }] : filled
  })

  const pitch = TILE.width + GAP
  const largest = clamped(leastHeight / (TILE.height + 2 * PADDING), 1, LARGEST_SCALE)
  const scale = clamped(width / (unplaced.length * pitch - GAP + 2 * PADDING), 1, largest)
  const fitting = Math.max(1, Math.floor((width / scale - 2 * PADDING + GAP + 1) / pitch))
  const lines = Math.ceil(unplaced.length / fitting)
  const perLine = Math.ceil(unplaced.length / lines)
  const left = (width / scale - (perLine - 1) * pitch) / 2
  const tall = lines * (TILE.height + GAP) - GAP
  const height = Math.ceil(Math.max(leastHeight, (tall + 2 * PADDING) * scale))
  const top = (height / scale - tall) / 2

  const tiles = unplaced.map((tile, i) => ({
    ...tile,
    x: left + (i % perLine) * pitch,
    y: top + TILE.height / 2 + Math.floor(i / perLine) * (TILE.height + GAP),
  }))
  return { tiles, scale, height }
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
