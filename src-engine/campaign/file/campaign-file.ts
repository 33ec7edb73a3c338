import * as z from 'zod'
import { Refusal } from '../../explain/refusal'
import { campaignOf, forEachList, headFields, headOf, listsOf, RECORD_SCHEMAS } from '../campaign'
import type { Campaign, ListName, Lists } from '../campaign'
import * as field from '../records/fields'
import { checkExtent } from './extent'
import { danglingReference, pathText, repeatedId, schemaFault, type Fault } from './faults'
import { readJson } from './json'

export const FORMAT = 'leywright'
export const VERSION = 1
export const EXTENSIONS = ['leywright', 'json']

export const isCampaignName = (path: string): boolean =>
  EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`))

export function checkFileSize(bytes: number, place = ''): void {
  const { fileMegabytes } = field.LIMITS
  if (bytes > fileMegabytes * 1e6) throw new Refusal(`${place}too large: the limit is ${fileMegabytes} MB.`)
}

/** Unlike any other refusal, it does not mean that something is damaged. */
export class NewerVersion extends Refusal {}

type ListSchemas = { [List in ListName]: z.ZodType<Lists[List]> }

const stampFields = { format: z.literal(FORMAT), version: field.whole(1, Number.MAX_SAFE_INTEGER) }

export const fileSchema = field.fields({
  $schema: field.text(field.LIMITS.notes).optional(),
  ...stampFields,
  ...headFields.shape,
  ...forEachList<ListSchemas>((list) => field.listOf(RECORD_SCHEMAS[list]).default([])),
  images: z
    .record(field.imageHash, z.string('must be an image in base64'), 'must be a set of images by hash')
    .default({}),
})

/** A campaign with the images that it names, each in base64 under its hash. */
export interface Bundle {
  campaign: Campaign
  images: Record<string, string>
}

/** Reads the text of a campaign file, or refuses it whole. */
export function readBundle(text: string): Bundle {
  const json = readJson(text)
  return checkBundle(json.value, (path) => `line ${json.lineAt(path)}: `)
}

export const readCampaign = (text: string): Campaign => readBundle(text).campaign

/** Checks a campaign in the file's form, and fills in its defaults. */
export const checkCampaign = (value: unknown): Campaign => checkBundle(value, () => '').campaign

function checkBundle(value: unknown, placeOf: (path: Fault['path']) => string): Bundle {
  function refuse(fault: Fault | undefined): void {
    if (fault) throw new Refusal(`${placeOf(fault.path)}${pathText(fault.path)} ${fault.message}`)
  }

  function parse<Output>(schema: z.ZodType<Output>): Output {
    const result = schema.safeParse(value, { reportInput: true })
    if (result.error) refuse(schemaFault(result.error))
    return result.data!
  }

  if (!z.object({ format: stampFields.format }).safeParse(value).success) {
    throw new Refusal(`not a Leywright campaign: the file must hold "format": "${FORMAT}".`)
  }
  // The version comes before the rest, which a later release may have changed beyond recognition.
  const { version } = parse(z.object(stampFields))
  if (version > VERSION) {
    const cause = `a newer Leywright saved this, and this one reads up to ${VERSION}.`
    throw new NewerVersion(`${placeOf(['version'])}version is ${version}: ${cause}`)
  }

  const file = parse(fileSchema)
  refuse(repeatedId(file))
  const campaign = campaignOf(file)
  refuse(danglingReference(campaign))
  fixEmpoweredLevels(campaign)
  // With its defaults filled in, a campaign can be far larger than its file.
  checkExtent(campaign)
  return { campaign, images: file.images }
}

/** W4: a ward that a file gives as empowered must not grow stronger when its maker later gains a level. */
function fixEmpoweredLevels({ sites, characters }: Campaign): void {
  for (const ward of [...sites.byId.values()].flatMap(({ wards }) => wards)) {
    if (ward.state !== 'drawn' && ward.maker !== undefined) ward.level ??= characters.byId.get(ward.maker)!.level
  }
}

export function writeCampaign(campaign: Campaign, images: Bundle['images'] = {}): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...headOf(campaign), ...listsOf(campaign), images }, null, 2)}\n`
}

export const imagesIn = ({ maps, sites }: Campaign): string[] => [
  ...new Set([...maps.byId.values(), ...sites.byId.values()].flatMap(({ image }) => image ?? [])),
]
