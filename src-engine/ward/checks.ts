// What can be wrong with a phrase because of where it is drawn, by whom, and whom it names.
import { folded, quoted } from '../base/words'
import { error, note, warning, type Problem } from '../campaign/problem'
import { isAlarm, isName, isNamed, type WardSymbol } from '../rules/ward-symbols'
import { setKnown } from './effect-edits'
import { knowsEffect } from './effects'
import { areaProblem, type Phrase } from './phrase/grammar'
import type { FixMaker } from './phrase/read'
import { isTrueName, type WardSetup } from './setup'

type Check = (phrase: Phrase, setup: WardSetup, fixTo?: FixMaker) => Problem[]

/** W7 */
const areaIsAnchored: Check = ({ hasArea, symbols }, { bearer }, fixTo) => {
  const problem = hasArea && areaProblem(bearer.kind)
  if (!problem) return []
  const rest = symbols.filter(({ part, word }) => part !== 'modifier' || word !== 'area-of-effect')
  return [{ ...problem, fix: fixTo?.('Remove it', rest) }]
}

/** W9 */
const namesAreTrue: Check = ({ except, only, symbols }, setup, fixTo) => [
  ...symbols
    .filter((symbol) => isName(symbol) && !isTrueName(symbol.word, setup))
    .map((symbol): Problem => {
      const problem = warning('W9', `${quoted(symbol.word)} is nobody's true name, so it matches nobody.`)
      const word = setup.trueNames?.byName.get(folded(symbol.word))?.at(-1)?.trueName
      if (word === undefined) return problem
      const mended = symbols.map((other) => (other === symbol ? ({ ...other, word } as WardSymbol) : other))
      return { ...problem, fix: fixTo?.(`Use the true name, ${word}`, mended) }
    }),
  ...only
    .filter((name) => isNamed(except, name))
    .map((name) => warning('W9', `${quoted(name)} is under both except and only. Except wins.`)),
]

/** W10 */
const bearerIsSpared: Check = ({ action, except, symbols }, { bearer, maker }, fixTo) => {
  const { kind, name, character } = bearer
  if (action !== 'protection-by-infliction' || kind !== 'creature') return []
  if (name === undefined) {
    const caution = "On any creature but its maker, this needs that creature's true name under except."
    return except.length > 0 ? [] : [warning('W10', caution)]
  }
  const trueName = character?.trueName
  if ((character && character.id === maker?.id) || isNamed(except, trueName)) return []

  const demand = `${name} would set this off by bearing it, so must be named under except`
  if (trueName === undefined) return [error('W10', `${demand}, but has no true name on record.`)]
  const fix = fixTo?.('Add the true name', [...symbols, { part: 'except', word: trueName }])
  return [{ ...error('W10', `${demand}.`), fix }]
}

/** W6, W1: symbols that are allowed, and paid for, and do nothing. */
const nothingIsWasted: Check = ({ action, power, number }) => [
  ...(isAlarm(action) && power === 'effect' ? [note('W6', 'Power has nothing to double in an alarm.')] : []),
  ...(number !== undefined && (action === 'inflict' || action === 'protection-from')
    ? [note('W1', `A number does nothing here, since ${action} acts as soon as it is empowered.`)]
    : []),
]

/** W3 */
const makerKnowsIt: Check = ({ effect }, { maker }) => {
  if (!effect || !maker || knowsEffect(maker, effect)) return []
  const fix = { label: 'Teach it', edit: () => setKnown(maker.id, effect, true) }
  return [{ ...warning('W3', `${maker.name} does not know the symbol for ${effect.name.toLowerCase()}.`), fix }]
}

export const CHECKS = [areaIsAnchored, makerKnowsIt, namesAreTrue, bearerIsSpared, nothingIsWasted]
