import type { Command } from 'commander'
import * as field from '#engine/base/fields'
import { chanceOfAtLeast, distributionOf } from '#engine/dice/distribution'
import { leastOf, meanOf, mostOf, parseDice } from '#engine/dice/notation'
import { figure, percent } from '#engine/base/words'
import { jsonOption, numberOption } from './options'
import { answer } from './report'

const anyNumber = field.decimal(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('give the exact odds of a roll')
    .argument('<dice...>', 'such as 1D4x10+15')
    .addOption(numberOption('--at-least <n>', 'also give the chance of this result or more', anyNumber))
    .addOption(jsonOption())
    // Dice may begin with a minus sign, which would otherwise read as an option.
    .allowUnknownOption()
    .action((words: string[], options: { atLeast?: number; json?: boolean }, command: Command) => {
      const unknownOption = words.find((word) => word.startsWith('--'))
      if (unknownOption) command.error(`error: unknown option '${unknownOption}'`)

      const text = words.join(' ')
      const dice = parseDice(text)
      const { atLeast } = options
      const [min, max, mean] = [leastOf(dice), mostOf(dice), meanOf(dice)]
      const chance = atLeast === undefined ? undefined : chanceOfAtLeast(distributionOf(dice), atLeast)
      answer(options, { min, max, mean, chance, exact: true }, () => [
        `${text}: ${figure(min)} to ${figure(max)}, ${figure(mean)} on average.`,
        ...(chance === undefined ? [] : [`Chance of ${figure(atLeast!)} or more: ${percent(chance)}.`]),
      ])
    })
}
