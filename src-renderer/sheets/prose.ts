import { block, type Block } from './block'
import SheetProse from './SheetProse.vue'

/** Up to 1,200 characters of one line, ending at a space if it has one. */
const PASSAGE = /\S.{0,1199}(?=\s|$)|\S{1,1200}/gu

/** The GM's own text of any length, in blocks short enough for a page to break between them. */
export const proseBlocks = (text: string, section: string): Block[] =>
  (text.match(PASSAGE) ?? []).map((passage) => block(SheetProse, { text: passage }, { section }))
