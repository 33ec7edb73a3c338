export interface Breaks {
  startsPage?: boolean
  /** For a heading: it goes to the next page unless what follows it fits too. */
  keepsWithNext?: boolean
}

export interface Placed<Block> {
  block: Block
  /** Below 1 for a block that must shrink to stay whole. */
  scale: number
}

/** Fills each page in turn, and never splits a block. */
export function paginate<Block extends object>(
  blocks: (Block & Breaks)[],
  heights: number[],
  room: number,
): Placed<Block>[][] {
  const pages: Placed<Block>[][] = []
  let used = Infinity
  for (let start = 0, end = 1; start < blocks.length; start = end++) {
    while (blocks[end - 1]!.keepsWithNext && blocks[end] && !blocks[end]!.startsPage) end++
    const height = heights.slice(start, end).reduce((sum, each) => sum + each, 0)
    if (blocks[start]!.startsPage || used + height > room) {
      pages.push([])
      used = 0
    }
    pages.at(-1)!.push(...blocks.slice(start, end).map((block) => ({ block, scale: Math.min(1, room / height) })))
    used += height
  }
  return pages
}
