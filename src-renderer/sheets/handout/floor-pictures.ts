import type { SheetJob } from '#contract'
import { storedImage } from '../../canvas/stored-image'

/** Those that the job wants and the store has, by their hashes. */
export async function floorPicturesOf({ campaign, order }: SheetJob): Promise<Map<string, HTMLImageElement>> {
  const floors = order.hasPicture ? order.sites.flatMap((id) => campaign.sites.byId.get(id)!.floors) : []
  const pictures = new Map<string, HTMLImageElement>()
  for (const { image: hash } of floors) {
    const image = await storedImage(hash)
    if (image) pictures.set(hash!, image)
  }
  return pictures
}
