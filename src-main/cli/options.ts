import { InvalidArgumentError, Option } from 'commander'
import type * as z from 'zod'
import * as field from '#engine/campaign/records/fields'

function checkedBy<Value>(schema: z.ZodType<Value>, convert: (text: string) => unknown) {
  return (text: string): Value => {
    const { data, error } = schema.safeParse(convert(text))
    if (error) throw new InvalidArgumentError(`It ${error.issues[0]!.message}.`)
    return data
  }
}

export const numberOption = (flags: string, description: string, schema: z.ZodType<number>): Option =>
  new Option(flags, description).argParser(checkedBy(schema, field.numberIn))

export const choiceOption = (flags: string, description: string, choices: readonly [string, ...string[]]): Option =>
  new Option(flags, `${description}: ${choices.join(', ')}`).argParser(checkedBy(field.oneOf(choices), String))

export const jsonOption = (): Option => new Option('--json', 'print JSON instead of a report')
