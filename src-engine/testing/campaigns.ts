// Records for tests, written as a GM would write them in a file and given their defaults by the real schema.
import { checkCampaign, VERSION } from '../campaign/file/campaign-file'
import { characterSchema } from '../campaign/records/character'
import { placeFields } from '../campaign/records/place'

export const fileWith = (fields) => ({ format: 'leywright', version: VERSION, ...fields })
export const campaignWith = (fields) => checkCampaign(fileWith(fields))

export const person = (fields) => characterSchema.parse({ id: 'ann', ...fields })
export const place = (fields) => placeFields.parse(fields)

export const FAR = place({})
export const LINE = place({ lineFeet: 0 })
export const NEXUS = place({ nexusFeet: 0 })
export const SUPER_NEXUS = place({ nexusFeet: 0, superNexus: true })

/** "error G5" for each problem, in order. */
export const cited = (problems) => problems.map(({ severity, rule }) => `${severity} ${rule}`)
