import * as z from 'zod'
import { Refusal } from '../../explain/refusal'
import { campaignOf, forEachList, headFields, listsOf, RECORD_SCHEMAS } from '../campaign'
import type { Campaign, ListName, Lists } from '../campaign'
import * as field from '../records/fields'
import { danglingReference, pathText, repeatedId, schemaFault, type Fault } from './faults'
import { readJson } from './json'

export const FORMAT = 'leywright'
export const VERSION = 1

type ListSchemas = { [List in ListName]: z.ZodType<Lists[List]> }

const stampFields = { format: z.literal(FORMAT), version: field.whole(1, Number.MAX_SAFE_INTEGER) }

export const fileSchema = field.fields({
  $schema: z.string().optional(),
  ...stampFields,
  ...headFields.shape,
  ...forEachList<ListSchemas>((list) => field.listOf(RECORD_SCHEMAS[list]).default([])),
})

/** Reads the text of a campaign file, or refuses it whole. */
export function readCampaign(text: string): Campaign {
  const json = readJson(text)
  return checkCampaign(json.value, (path) => `line ${json.lineAt(path)}: `)
}

/** Checks a campaign in the file's form, and fills in its defaults. */
export function checkCampaign(value: unknown, placeOf: (path: Fault['path']) => string = () => ''): Campaign {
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
    refuse({
      path: ['version'],
      message: `is ${version}: a newer Leywright saved this, and this one reads up to ${VERSION}.`,
    })
  }

  const file = parse(fileSchema)
  refuse(repeatedId(file))
  const campaign = campaignOf(file)
  refuse(danglingReference(campaign))
  return campaign
}

export function writeCampaign(campaign: Campaign): string {
  const file = { format: FORMAT, version: VERSION, name: campaign.name, rules: campaign.rules, ...listsOf(campaign) }
  return `${JSON.stringify(file, null, 2)}\n`
}
