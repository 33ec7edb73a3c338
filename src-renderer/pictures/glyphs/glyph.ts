// One SVG path for each ward symbol, stroked on a 48-unit grid. The canvas and the sheets draw the same path.
import type { Effect } from '#engine/campaign/records/effect'
import { folded } from '#engine/base/words'
import type { Effects } from '#engine/ward/effects'
import { isName, type WardSymbol } from '#engine/rules/ward-symbols'
import glyphs from '#resources/glyphs.json'
import type { Ink } from '../../canvas/ink'
import { nameSigil, numeral, sigil } from './generated'

export const GLYPH_GRID = 48
export const GLYPH_STROKE = 2.3

export const colorOf = (symbol: WardSymbol, ink: Ink): string => (isName(symbol) ? ink.text : ink.ward)

const { frames, actions, modifiers } = glyphs
const drawnEffects = new Map(Object.entries(glyphs.effects))
const QUESTION_MARK = 'M17 18a7 7 0 1 1 10 6q-3 2-3 6M24 36v1'

export function glyphOf(symbol: WardSymbol, effects: Effects): string {
  switch (symbol.part) {
    case 'action':
      return frames.action + actions[symbol.word]
    case 'effect':
      return effectGlyph(effects.get(symbol.word)!)
    case 'number':
      return frames.number + numeral(Number(symbol.word))
    case 'modifier':
      return frames.modifier + modifiers[symbol.word]
    case 'except':
    case 'only':
      return frames[symbol.part] + nameSigil(folded(symbol.word))
    case 'unknown':
      return QUESTION_MARK
  }
}

/** What is inside an effect's frame. */
export const markOf = ({ id, kind, glyph }: Effect): string =>
  glyph ?? drawnEffects.get(id) ?? sigil(id, kind === 'color')

/** The mark comes first, so that one that begins with a relative move begins from the corner. */
export const effectGlyph = (effect: Effect): string => markOf(effect) + frames[effect.kind]
