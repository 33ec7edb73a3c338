import type { SheetJob } from '#contract'
import { HANDOUT_TITLE, handoutOf } from '#engine/sheets/handout'
import type { CaptionedSymbol } from '#engine/sheets/seen-phrases'
import { paginate } from '#engine/sheets/paginate'
import { effectsWith } from '#engine/ward/effects'
import { block, type Block } from '../block'
import PlayerTitle from '../PlayerTitle.vue'
import PlaqueRow from './PlaqueRow.vue'

/** The width of a page and of a plaque's own margins, counted in glyphs. */
const [ROW, MARGINS] = [7.5, 0.5]

function inRows(phrases: CaptionedSymbol[][]): CaptionedSymbol[][][] {
  const widths = phrases.map((marks) => marks.length + MARGINS)
  return paginate(phrases, widths, ROW).map((row) => row.map(({ block: marks }) => marks))
}

export function handoutBlocks({ campaign, order }: SheetJob): Block[] {
  const effects = effectsWith(campaign.effects)
  const section = HANDOUT_TITLE
  const opening = (title: string, aside?: string) => block(PlayerTitle, { title, aside }, { section, startsPage: true })
  const sites = handoutOf(campaign, order)
  if (sites.length === 0) return [opening(HANDOUT_TITLE, 'There are none to be seen.')]
  return sites.flatMap(({ name, things }) => [
    opening(name),
    ...things.flatMap((thing) =>
      inRows(thing.phrases).map((phrases, i) =>
        block(PlaqueRow, { heading: i === 0 ? thing.name : undefined, phrases, effects }, { section }),
      ),
    ),
  ])
}
