import { sumBy } from '../base/arithmetic'

export interface Breaks {
  startsPage?: boolean
  /** For a heading: it goes to the next page unless what follows it fits too. */
  keepsWithNext?: boolean
  /** For an ending that is not worth a page: the page before it shrinks a little, if that makes room. */
  squeezesIn?: boolean
  /** An earlier block, such as a table's heading, that is printed again if this one begins a page. */
  head?: Breaks
  /** What is printed then in place of this one, if it is to say less. */
  reminder?: object
}

export interface Placed<Block> {
  block: Block
  /** Below 1 on a page that must shrink to hold its blocks. */
  scale: number
}

const MOST_SQUEEZED = 0.9

/** Fills each page in turn, and never splits a block. */
export function paginate<Block extends object>(
  blocks: (Block & Breaks)[],
  heights: number[],
  room: number,
): Placed<Block>[][] {
  const heightOf = new Map(blocks.map((block, i) => [block, heights[i]!]))
  const pages: Placed<Block>[][] = []
  let used = Infinity
  for (let start = 0, end = 1; start < blocks.length; start = end++) {
    while (blocks[end - 1]!.keepsWithNext && blocks[end] && !blocks[end]!.startsPage) end++
    const together = blocks.slice(start, end)
    const height = () => sumBy(together, (block) => heightOf.get(block)!)
    const { startsPage, squeezesIn, head } = together[0]!
    if (startsPage || used + height() > (squeezesIn ? room / MOST_SQUEEZED : room)) {
      pages.push([])
      used = 0
      if (head) together.unshift(head as Block)
    }
    const printed = together.map((block) => (block === head ? ((head.reminder as Block) ?? block) : block))
    const page = pages.at(-1)!
    used += height()
    page.push(...printed.map((block) => ({ block, scale: 1 })))
    if (used > room) for (const placed of page) placed.scale = room / used
  }
  return pages
}
