import type { SheetJob } from '#contract'
import { briefsFor } from '#engine/sheets/brief'
import { block, type Block } from '../block'
import { inBatches } from '#engine/base/group-by'
import CardPage from './CardPage.vue'

const CARDS_A_PAGE = 9

export const cardBlocks = ({ campaign, order }: SheetJob): Block[] =>
  inBatches(briefsFor(campaign, order), CARDS_A_PAGE).map((briefs) =>
    block(CardPage, { briefs }, { section: 'Cards', startsPage: true }),
  )
