import { Group } from 'konva/lib/Group'
import { Path } from 'konva/lib/shapes/Path'
import { Rect } from 'konva/lib/shapes/Rect'
import { Text, type TextConfig } from 'konva/lib/shapes/Text'
import type { Effects } from '#engine/ward/effects'
import { captionOf } from '#engine/rules/ward-symbols'
import type { Ink } from '../../canvas/ink'
import { GLYPH_GRID, GLYPH_STROKE, glyphOf } from '../../pictures/glyphs/glyph'
import { TILE, type Tile } from './tiles'

export type TileState = 'resting' | 'lifted' | 'lit' | 'refused'

const { width, height } = TILE

/** One tile of the phrase: a glyph tile, or the dashed slot for one. */
export function tileNode({ x, y, part, symbol }: Tile, state: TileState, effects: Effects, ink: Ink): Group {
  const isWrong = part === 'unknown' || state === 'refused'
  const color = isWrong
    ? ink.blood
    : part === 'except' || part === 'only'
      ? ink.text
      : part === 'action'
        ? ink.candle
        : ink.ley
  const words = (config: TextConfig) =>
    new Text({ x: 4, width: width - 8, align: 'center', fontFamily: ink.plain, fill: ink.muted, ...config })

  const group = new Group({
    name: symbol ? 'tile' : 'slot',
    id: symbol?.word ?? part,
    x,
    y,
    offset: { x: width / 2, y: height / 2 },
  })
  group.opacity(state === 'lifted' ? 0.3 : 1)
  group.add(
    new Rect({
      width,
      height,
      cornerRadius: 9,
      fill: state === 'lit' ? ink.leyWash : symbol ? ink.raised : undefined,
      stroke: isWrong ? ink.blood : state === 'lit' ? ink.ley : ink.edgeStrong,
      strokeWidth: state === 'lit' || state === 'refused' ? 2 : 1,
      dash: symbol ? undefined : [5, 4],
    }),
  )
  if (!symbol) return group.add(words({ text: part, height, verticalAlign: 'middle', fontSize: 13 }))

  return group.add(
    words({ text: part.toUpperCase(), y: 7, fontSize: 9, letterSpacing: 0.6 }),
    new Path({
      data: glyphOf(symbol, effects),
      x: (width - GLYPH_GRID) / 2,
      y: 21,
      stroke: color,
      strokeWidth: GLYPH_STROKE,
      lineCap: 'round',
      lineJoin: 'round',
    }),
    words({
      text: captionOf(symbol, effects),
      y: 72,
      height: 28,
      verticalAlign: 'middle',
      fontSize: 11.5,
      lineHeight: 1.1,
      ellipsis: true,
      fill: ink.text,
    }),
  )
}
