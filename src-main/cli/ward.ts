import type { Command } from 'commander'
import * as field from '#engine/base/fields'
import { BEARER_KINDS, type BearerKind } from '#engine/campaign/records/phrase'
import { Refusal } from '#engine/base/refusal'
import { resolveRules } from '#engine/rules/rules'
import { wardVerdictOf, durationText, type WardVerdict } from '#engine/ward/verdict'
import { STARTER_EFFECTS } from '#engine/ward/effects'
import { choiceOption, jsonOption, numberOption } from './options'
import { answer, problemFields, problemRows, row, sumRows } from './report'

interface Options {
  level: number
  on: BearerKind
  json?: boolean
}

export function addWard(program: Command): void {
  program
    .command('ward')
    .description('read a ward phrase, and say what it does')
    .argument('<phrase...>', 'such as "PBI sleep #1 AoE"')
    .addOption(numberOption('--level <n>', "its maker's level", field.level).default(1))
    .addOption(choiceOption('--on <bearer>', 'what it is drawn on', BEARER_KINDS).default('place'))
    .addOption(jsonOption())
    .action((words: string[], options: Options) => {
      const { data: text, error } = field.text(field.LIMITS.phrase).safeParse(words.join(' '))
      if (error) throw new Refusal(`The phrase ${error.issues[0]!.message}.`)
      const verdict = wardVerdictOf({
        text,
        level: options.level,
        bearer: { kind: options.on },
        maker: undefined,
        state: 'drawn',
        trueNames: undefined,
        effects: STARTER_EFFECTS,
        rules: resolveRules(),
      })
      answer(options, fieldsOf(verdict), () => reportOn(verdict))
    })
}

const fieldsOf = ({ phrase, duration, ...verdict }: WardVerdict) => ({
  valid: verdict.isValid,
  canonical: phrase.canonical,
  saveTarget: verdict.saveTarget.value,
  radiusFeet: verdict.radius.value,
  durationMinutes: duration.kind === 'timed' ? duration.total.value / 60 : null,
  permanent: phrase.isPermanent,
  ppe: verdict.ppe.value,
  drawSeconds: verdict.timeToDraw.value,
  carveSeconds: verdict.timeToCarve.value,
  english: verdict.english.join(' '),
  problems: problemFields(verdict.problems),
})

function reportOn({ phrase, duration, isValid, problems, ...verdict }: WardVerdict): string[] {
  if (!isValid) return [`Not a valid ward: ${phrase.canonical}`, ...problemRows(problems)]
  return [
    phrase.canonical,
    '',
    ...verdict.english,
    '',
    ...sumRows('Save', verdict.saveTarget),
    ...(phrase.hasArea ? sumRows('Radius', verdict.radius) : []),
    ...(duration.kind === 'timed'
      ? sumRows('Duration', duration.total, durationText(duration))
      : [row('Duration', durationText(duration))]),
    ...sumRows('P.P.E.', verdict.ppe),
    ...sumRows('Time to draw', verdict.timeToDraw),
    ...problemRows(problems),
  ]
}
