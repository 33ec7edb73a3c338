import type { Brief } from '#engine/sheets/brief'
import { roomNameOf } from '#engine/sheets/rooms'
import type { ToldWard } from '#engine/sheets/running-order'
import { floorOf } from '#engine/site/floors'
import type { SiteSetup } from '#engine/site/setup'
import { block, type Block } from '../block'
import TableFloor from './TableFloor.vue'
import TableHead from './TableHead.vue'
import TableRow from './TableRow.vue'

export type BriefedWard = ToldWard & { brief: Brief }

/** One table of every ward, whose column heads are on every page that it reaches. */
export function tableBlocks(setup: SiteSetup, told: BriefedWard[]): Block[] {
  const { site, things } = setup
  const section = site.name
  const head = block(TableHead, {}, { section, keepsWithNext: true })

  const rows = told.flatMap(({ ward, under, brief, followsTrigger }, i) => {
    const [above, below] = [told[i - 1], told[i + 1]]
    const bearer = things[ward.bearer]!
    const where =
      above?.ward.bearer === ward.bearer ? undefined : { thing: bearer.name, room: roomNameOf(setup, bearer) }
    const runsOn = below?.under === under
    const row = block(
      TableRow,
      { brief, where, followsTrigger, runsOn },
      { section, head, keepsWithNext: below?.followsTrigger && !followsTrigger },
    )
    if (site.floors.length === 1 || above?.under.floor === under.floor) return row
    return [block(TableFloor, { name: floorOf(site, under).name }, { section, head, keepsWithNext: true }), row]
  })
  return rows.length > 0 ? [head, ...rows] : []
}
