import type { SheetJob } from '#contract'
import { Refusal } from '#engine/base/refusal'
import { briefsFor } from '#engine/sheets/brief'
import { handoutOf } from '#engine/sheets/handout'
import { isPlayersView } from '#engine/sheets/order'
import { effectsWith } from '#engine/ward/effects'
import type { Diagram } from '../../canvas/diagram'
import { exportDiagram } from '../../state/export'
import { inkFor } from '../sheet-ink'
import { gmPicture, playerPicture } from './picture'

export const PICTURE_TYPES = ['png', 'svg'] as const

/** A canvas uses only the fonts that are already loaded, and a font comes in parts, one for each alphabet. */
const loadFontsFor = (text: string) =>
  Promise.all(
    ['Inter', 'Alegreya'].flatMap((face) =>
      [400, 600].map((weight) => document.fonts.load(`${weight} 1em ${face}`, text)),
    ),
  )

async function pictureOf({ campaign, order }: SheetJob): Promise<Diagram> {
  if (!isPlayersView(order.kind)) {
    const brief = briefsFor(campaign, order)[0]!
    await loadFontsFor(JSON.stringify(brief))
    return gmPicture(brief, inkFor(order))
  }
  const marks = handoutOf(campaign, order)[0]?.things[0]?.phrases[0]
  if (!marks) throw new Refusal('The players would see nothing of this ward: it is hidden, or has no symbols.')
  await loadFontsFor(JSON.stringify(marks))
  return playerPicture(marks, effectsWith(campaign.effects), inkFor(order))
}

/** Exports the one ward that the job orders: as the players see it if the sheet is theirs, and otherwise for the GM. */
export async function exportWard(job: SheetJob, type: (typeof PICTURE_TYPES)[number]): Promise<void> {
  const picture = await pictureOf(job)
  await exportDiagram(picture, type, picture.title)
}
