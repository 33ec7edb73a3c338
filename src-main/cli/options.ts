import { InvalidArgumentError, Option } from 'commander'
import type * as z from 'zod'
import * as field from '#engine/base/fields'
import type { Simulation } from '#engine/dice/simulation'
import { ambiguityText, readingsOf } from '#engine/base/numbers'

function checkedBy<Value>(schema: z.ZodType<Value>, convert: (text: string) => unknown) {
  return (text: string): Value => {
    const { data, error } = schema.safeParse(convert(text))
    if (error) throw new InvalidArgumentError(`It ${error.issues[0]!.message}.`)
    return data
  }
}

export const numberOption = (flags: string, description: string, schema: z.ZodNumber): Option =>
  new Option(flags, description).argParser(
    checkedBy(schema, (text) => {
      const readings = readingsOf(text, field.numberKindOf(schema))
      if (readings.length > 1) throw new InvalidArgumentError(`It ${ambiguityText(readings)}.`)
      return readings[0]
    }),
  )

export const choiceOption = (flags: string, description: string, choices: readonly [string, ...string[]]): Option =>
  new Option(flags, `${description}: ${choices.join(', ')}`).argParser(checkedBy(field.oneOf(choices), String))

export const jsonOption = (): Option => new Option('--json', 'print JSON instead of a report')

export const textOption = (flags: string, description: string, schema: z.ZodType<string>): Option =>
  new Option(flags, description).argParser(checkedBy(schema, String))

const MOST_TRIALS = 10_000_000

export const trialsOption = (): Option =>
  numberOption('--trials <n>', 'simulate the odds with so many trials', field.whole(1, MOST_TRIALS))
export const seedOption = (): Option =>
  numberOption('--seed <s>', 'simulate the odds from this seed', field.whole(-(2 ** 31), 2 ** 32))

/** Either option forces a simulation. */
export const simulationIn = ({ trials, seed }: Partial<Simulation>): Simulation | undefined =>
  (trials ?? seed) === undefined ? undefined : { trials: trials ?? 100_000, seed: seed ?? 1 }
