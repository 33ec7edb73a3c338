import assert from 'node:assert/strict'
import { DiceRoll } from '@dice-roller/rpg-dice-roller'
import { parse, PMF, setCachingEnabled } from '@yipe/dice'
import { distributionOf, forEachOutcome, repeat } from '#engine/dice/distribution'
import { meanOf, parseDice } from '#engine/dice/notation'
import { samplerOf, seeded } from '#engine/dice/random'
import { faster } from './rows'
import { timeOf } from './timing'

const FAILED_SAVE = 0.65
const ours = (text) => distributionOf(parseDice(text))

/** The damage, or nothing for a victim who saves. */
function unlessSaved({ max, first, chances }) {
  const mixed = new Float64Array(max + 1)
  chances.forEach((chance, i) => (mixed[first + i] = chance * FAILED_SAVE))
  mixed[0] = 1 - FAILED_SAVE
  return { min: 0, max, first: 0, stride: 1, chances: mixed }
}

const DISTRIBUTIONS = {
  '30D8': [() => ours('30D8'), () => parse('1d8').power(30)],
  '100D6': [() => ours('100D6'), () => parse('1d6').power(100)],
  '200 × 2D6': [() => repeat(ours('2D6'), 200), () => parse('2d6').power(200)],
  'six victims of 6D6': [
    () => repeat(unlessSaved(ours('6D6')), 6),
    () => PMF.withProbability(parse('1d6').power(6), FAILED_SAVE).power(6),
  ],
}

export function dice() {
  setCachingEnabled(false)
  const rows = Object.entries(DISTRIBUTIONS).map(([name, [mine, theirs]]) => {
    const expected = theirs()
    let all = 0
    forEachOutcome(mine(), (value, chance) => {
      assert(Math.abs(chance - expected.pAt(value)) < 1e-9, `${name} disagrees at ${value}.`)
      all += chance
    })
    assert(Math.abs(all - 1) < 1e-9, `${name} does not add up to 1.`)
    return faster(`Exact odds: ${name}`, timeOf(mine), '@yipe/dice', timeOf(theirs, PMF.clearCache), 30)
  })
  const ratio = rows.reduce((product, row) => product * row.ratio, 1) ** (1 / rows.length)
  return [
    ...rows,
    { work: 'Exact odds: geometric mean', ratio, sense: 'faster', target: '100× faster', isMet: ratio >= 100 },
  ]
}

const ROLLS = 1000

export function rolling() {
  return ['2d6', '1d4*10+15', '30d8'].map((text) => {
    const [sample, random, peer] = [samplerOf(ours(text)), seeded(1), new DiceRoll(text)]
    const meanOver = (roll) => () => {
      let sum = 0
      for (let i = 0; i < ROLLS; i++) sum += roll()
      return sum / ROLLS
    }
    const mine = meanOver(() => sample(random))
    const theirs = meanOver(() => (peer.roll(), peer.total))
    for (const mean of [mine(), theirs()])
      assert(Math.abs(mean / meanOf(parseDice(text)) - 1) < 0.06, `${text} disagrees.`)
    return faster(`1,000 rolls of ${text}`, timeOf(mine), 'rpg-dice-roller', timeOf(theirs), 25)
  })
}
