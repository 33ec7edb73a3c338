import type { Command } from 'commander'
import * as field from '#engine/campaign/records/fields'
import { figure } from '#engine/explain/words'
import { describeBoost } from '#engine/ley/boost'
import { methodText, oddsOf, type Odds } from '#engine/ritual/odds'
import { planRitual } from '#engine/ritual/plan'
import { personAt, setUpRitual, type RitualSetup } from '#engine/ritual/setup'
import { balanceText, castingTimeText, verdictOf, type Verdict } from '#engine/ritual/verdict'
import { PRESETS } from '#engine/rules/switches'
import { readCampaignFile } from '../files/read'
import { lookUp } from './lookup'
import { jsonOption, numberOption } from './options'
import { answer, problemFields, problemRows, sumRows } from './report'

const MOST_TRIALS = 10_000_000

interface Options {
  trials?: number
  seed?: number
  json?: boolean
}

export function addRitual(program: Command): void {
  program
    .command('ritual')
    .description('say whether a ritual can be cast, and why')
    .argument('<file>', 'a campaign file')
    .argument('<id>', "the ritual's id or name")
    .addOption(numberOption('--trials <n>', 'simulate the odds with so many trials', field.whole(1, MOST_TRIALS)))
    .addOption(numberOption('--seed <s>', 'simulate the odds from this seed', field.whole(-(2 ** 31), 2 ** 32)))
    .addOption(jsonOption())
    .action(async (file: string, id: string, options: Options) => {
      const campaign = await readCampaignFile(file)
      const setup = setUpRitual(campaign, lookUp(campaign.rituals, 'ritual', id, file))
      const plan = planRitual(setup)
      const { trials, seed } = options
      const isSimulated = trials !== undefined || seed !== undefined
      const odds = oddsOf(plan, isSimulated ? { trials: trials ?? 100_000, seed: seed ?? 1 } : undefined)
      const verdict = verdictOf(plan)
      answer(options, fieldsOf(verdict, odds), () => reportOn(setup, verdict, odds))
    })
}

const fieldsOf = (verdict: Verdict, odds: Odds) => ({
  cost: verdict.cost.value,
  available: verdict.available.value,
  castable: verdict.castable,
  saveTarget: verdict.saveTarget.value,
  riftChance: verdict.riftChance.value,
  successChance: odds.success.value,
  exact: !odds.simulated,
  simulated: odds.simulated,
  minutes: verdict.lengths.map(({ minutes }) => minutes),
  gatheringSeconds: verdict.gatheringTime.value,
  problems: problemFields(verdict.problems),
})

function reportOn(setup: RitualSetup, verdict: Verdict, odds: Odds): string[] {
  const { ritual, spell, rules } = setup
  const { available, cost, castable } = verdict
  const pyramids = [...verdict.mages].flatMap(([id, { passes }]) =>
    passes && passes.lines.length > 1 ? ['', ...sumRows(`Through ${personAt(setup, id)?.name}`, passes)] : [],
  )
  return [
    `${ritual.name}: ${spell?.name ?? 'no spell'}, under the ${PRESETS[rules.preset].label} fan rules`,
    `${castable ? 'Can' : 'Cannot'} be cast: ${figure(available.value)} of ${figure(cost.value)} P.P.E., ${balanceText(verdict)}.`,
    '',
    ...sumRows('Available', available),
    ...sumRows('Cost', cost),
    ...sumRows('Save', verdict.saveTarget),
    ...sumRows('Casting time', verdict.castingTime, castingTimeText(verdict)),
    ...sumRows('Gathering beforehand', verdict.gatheringTime),
    ...sumRows('Rift chance', verdict.riftChance),
    ...sumRows(`Success (${methodText(odds)})`, odds.success),
    ...pyramids,
    '',
    describeBoost(verdict.boost),
    ...problemRows(verdict.problems),
  ]
}
