import { error, gravestFirst, hasError, note, warning } from '../campaign/problem'
import type { Total } from '../rules/total'
import { folded, quoted, timeSpan } from '../base/words'
import { damageOf, penaltiesOf, type Damage, type Penalties } from './damage'
import { inEnglish } from './english'
import { areaProblem, readPhrase, type Phrase } from './phrase/grammar'
import { knowsEffect } from './knowledge'
import { durationOf, ppeOf, radiusOf, saveOf, timeTo, type Duration } from './numbers'
import type { PhraseProblem } from './phrase/read'
import { isTrueName, type WardSetup } from './setup'
import { isAlarm, isName, isNamed, type WardSymbol } from '../rules/ward-symbols'

/** All that can be said of one ward by itself. */
export interface Appraisal {
  phrase: Phrase
  isValid: boolean
  saveTarget: Total
  radius: Total
  duration: Duration
  damage: Damage | undefined
  penalties: Penalties | undefined
  ppe: Total
  timeToDraw: Total
  timeToCarve: Total
  /** What it does, in sentences. Empty until it has an action, and an effect if it needs one. */
  english: string[]
  /** The first of them, which leave out what a sheet lists beside them. */
  gist: string[]
  problems: PhraseProblem[]
}

export function appraise(setup: WardSetup): Appraisal {
  const { text, level, effects, rules } = setup
  const phrase = readPhrase(text, effects, rules)
  const problems = gravestFirst([...phrase.problems, ...CHECKS.flatMap((check) => check(phrase, setup))])
  const figures = {
    saveTarget: saveOf(phrase, level, rules),
    radius: radiusOf(phrase, level, rules),
    duration: durationOf(phrase, level, rules),
  }
  const { gist, terms } = inEnglish(phrase, figures, setup)
  return {
    phrase,
    isValid: !hasError(problems),
    ...figures,
    damage: damageOf(phrase, level, rules),
    penalties: penaltiesOf(phrase),
    ppe: ppeOf(phrase, rules),
    timeToDraw: timeTo('draw', phrase, rules),
    timeToCarve: timeTo('carve', phrase, rules),
    english: [...gist, ...terms],
    gist,
    problems,
  }
}

const DURATION_WORDS = { permanent: 'Permanent', instant: 'Instant', none: 'None', unlisted: 'Not set' }

export const durationText = (duration: Duration): string =>
  duration.kind === 'timed'
    ? `${timeSpan(duration.total.value)}${duration.isSample ? ' (sample)' : ''}`
    : DURATION_WORDS[duration.kind]

type Check = (phrase: Phrase, setup: WardSetup) => PhraseProblem[]

/** W7 */
const areaIsAnchored: Check = ({ hasArea, symbols }, { bearer }) => {
  const problem = hasArea && areaProblem(bearer.kind)
  if (!problem) return []
  const rest = symbols.filter(({ part, word }) => part !== 'modifier' || word !== 'area-of-effect')
  return [{ ...problem, correction: { label: 'Remove it', symbols: rest } }]
}

/** W9 */
const namesAreTrue: Check = ({ except, only, symbols }, setup) => [
  ...symbols
    .filter((symbol) => isName(symbol) && !isTrueName(symbol.word, setup))
    .map((symbol): PhraseProblem => {
      const problem = warning('W9', `${quoted(symbol.word)} is nobody's true name, so it matches nobody.`)
      const word = setup.trueNames?.byName.get(folded(symbol.word))?.at(-1)?.trueName
      if (word === undefined) return problem
      const mended = symbols.map((other) => (other === symbol ? ({ ...other, word } as WardSymbol) : other))
      return { ...problem, correction: { label: `Use the true name, ${word}`, symbols: mended } }
    }),
  ...only
    .filter((name) => isNamed(except, name))
    .map((name) => warning('W9', `${quoted(name)} is under both except and only. Except wins.`)),
]

/** W10 */
const bearerIsSpared: Check = ({ action, except, symbols }, { bearer: { kind, name, character }, maker }) => {
  if (action !== 'protection-by-infliction' || kind !== 'creature') return []
  if (name === undefined) {
    const caution = "On any creature but its maker, this needs that creature's true name under except."
    return except.length > 0 ? [] : [warning('W10', caution)]
  }
  const trueName = character?.trueName
  if ((character && character.id === maker?.id) || isNamed(except, trueName)) return []

  const demand = `${name} would set this off by bearing it, so must be named under except`
  if (trueName === undefined) return [error('W10', `${demand}, but has no true name on record.`)]
  const correction = { label: 'Add the true name', symbols: [...symbols, { part: 'except', word: trueName } as const] }
  return [{ ...error('W10', `${demand}.`), correction }]
}

/** W6, W1: symbols that are allowed, and paid for, and do nothing. */
const nothingIsWasted: Check = ({ action, power, number }) => [
  ...(isAlarm(action) && power === 'effect' ? [note('W6', 'Power has nothing to double in an alarm.')] : []),
  ...(number !== undefined && (action === 'inflict' || action === 'protection-from')
    ? [note('W1', `A number does nothing here, since ${action} acts as soon as it is empowered.`)]
    : []),
]

/** W3 */
const makerKnowsIt: Check = ({ effect }, { maker }) =>
  effect && maker && !knowsEffect(maker, effect)
    ? [warning('W3', `${maker.name} does not know the symbol for ${effect.name.toLowerCase()}.`)]
    : []

const CHECKS = [areaIsAnchored, makerKnowsIt, namesAreTrue, bearerIsSpared, nothingIsWasted]
