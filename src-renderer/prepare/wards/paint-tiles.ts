import { captionOf } from '#engine/rules/ward-symbols'
import type { Effects } from '#engine/ward/effects'
import type { Brush } from '../../canvas/brush'
import { colorOf, GLYPH_GRID, GLYPH_STROKE, glyphOf } from '../../pictures/glyphs/glyph'
import { TILE, type Tile } from './tiles'

interface PhrasePicture {
  tiles: Tile[]
  effects: Effects
  /** The place in the phrase of the symbol being dragged, and the tile that it would go to. */
  lifted?: number
  onto?: Tile
  isRefused: boolean
}

export function paintTiles(brush: Brush, picture: PhrasePicture): void {
  for (const tile of picture.tiles)
    brush.faded(tile.symbol && tile.index === picture.lifted ? 0.3 : 1, () => paintTile(brush, tile, picture))
}

/** A glyph on its tile, or the dashed slot for one. */
function paintTile(brush: Brush, tile: Tile, { effects, onto, isRefused }: PhrasePicture): void {
  const { ink } = brush
  const { x, y, part, symbol } = tile
  const isWrong = part === 'unknown' || (tile === onto && isRefused)
  brush.box(tile, TILE.width / 2, TILE.height / 2, 9, {
    fill: tile === onto && !isRefused ? ink.wardWash : symbol && ink.raised,
    stroke: isWrong ? ink.danger : tile === onto ? ink.ward : ink.edgeStrong,
    width: tile === onto ? 2 : 1,
    dash: symbol ? undefined : [5, 4],
  })
  if (!symbol) return brush.text(part, tile, { color: ink.muted, size: 13 })

  const pen = { stroke: isWrong ? ink.danger : colorOf(symbol, ink), width: GLYPH_STROKE }
  brush.text(part, { x, y: y - 44 }, { color: ink.muted, size: 12 })
  brush.path(glyphOf(symbol, effects), { x: x - GLYPH_GRID / 2, y: y - 32 }, 1, pen)
  const [lettering, width] = [{ color: ink.text, size: 12 }, TILE.width - 6]
  const [first = '', ...rest] = brush.wrapped(captionOf(symbol, effects), width, lettering)
  const lines = rest.length > 0 ? [first, brush.shortened(rest.join(' '), width, lettering)] : [first]
  lines.forEach((line, i) => brush.text(line, { x, y: y + 36 + 13 * (i - (lines.length - 1) / 2) }, lettering))
}
