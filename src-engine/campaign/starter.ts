import sampleText from '#resources/sample.leywright?raw'
import starterSpells from '#resources/starter-spells.json'
import type { Campaign } from './campaign'
import { checkCampaign, FORMAT, readCampaign, VERSION } from './file/campaign-file'

/** A campaign with nothing in it but the starter spells. */
export const emptyCampaign = (name: string): Campaign =>
  checkCampaign({ format: FORMAT, version: VERSION, name, spells: starterSpells })

/** The sample file holds only the spells that it uses; in the app it has the other starter spells too. */
export function sampleCampaign(): Campaign {
  return { ...readCampaign(sampleText), spells: emptyCampaign('Sample').spells }
}

/** Whether it still has what the tour of the sample speaks of. */
export const isSample = ({ rituals, characters, sites }: Campaign): boolean =>
  rituals.byId.has('portal') && characters.byId.has('quill') && sites.byId.has('vault')
