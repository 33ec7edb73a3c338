import { block, type Block } from './block'
import SheetProse from './SheetProse.vue'

/** Up to 1,200 characters of one line: all of it, or else up to the end of a sentence, or of a word. */
const PASSAGE = /\S.{0,1199}$|\S.{0,1198}[.!?](?=\s)|\S.{0,1199}(?=\s)|\S{1,1200}/gmu

/** The GM's own text of any length, in pieces short enough for a page to break between them. */
export const passagesOf = (text: string): string[] => text.match(PASSAGE) ?? []

export const proseBlocks = (text: string, section: string): Block[] =>
  passagesOf(text).map((passage) => block(SheetProse, { text: passage }, { section }))
