// A set of house rules as a file of its own, to pass from one GM to another.
import * as z from 'zod'
import type { Edit } from '../campaign/edits/edit'
import { pathText, schemaFault } from '../campaign/file/faults'
import { readJson } from '../campaign/file/json'
import * as field from '../campaign/records/fields'
import { ruleChoiceFields, type RuleChoices } from '../campaign/records/rule-choices'
import { Refusal } from '../explain/refusal'

const FORMAT = 'leywright-rules'
const VERSION = 1

const stamp = z.object({ format: z.literal(FORMAT), version: z.unknown().optional() })

const ruleSetSchema = field.fields({ ...stamp.shape, version: field.whole(1, VERSION), rules: ruleChoiceFields })

/** Feet or metres is the reader's own taste, so it does not travel with the rules. */
const withoutUnits = ({ units, ...choices }: RuleChoices): RuleChoices => choices

export const writeRuleSet = (choices: RuleChoices): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, rules: withoutUnits(choices) }, null, 2)}\n`

/** Reads the text of a rule set, or refuses it whole. */
export function readRuleSet(text: string): RuleChoices {
  const json = readJson(text)
  const { data: stamped } = stamp.safeParse(json.value)
  if (!stamped) throw new Refusal(`not a set of Leywright house rules: the file must hold "format": "${FORMAT}".`)
  if (Number(stamped.version) > VERSION) {
    throw new Refusal(`a newer Leywright saved these rules, and this one reads up to version ${VERSION}.`)
  }

  const { data, error } = ruleSetSchema.safeParse(json.value, { reportInput: true })
  if (data) return data.rules
  const { path, message } = schemaFault(error)
  throw new Refusal(`line ${json.lineAt(path)}: ${pathText(path)} ${message}`)
}

/** Puts these in place of all the campaign's rules, its units apart. */
export const adoptRules = (choices: RuleChoices, label: string): Edit => ({
  label,
  apply(draft, { rules: { units } }) {
    draft.rules = { ...withoutUnits(choices), ...(units && { units }) }
  },
})
