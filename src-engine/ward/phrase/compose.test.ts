import fc from 'fast-check'
import { expect, test } from 'vitest'
import { soundSymbols } from '../../testing/random-phrases'
import { read, setupFor } from '../../testing/wards'
import { composed, objectionTo, placed } from './compose'

const tile = (part, word) => ({ part, word })
const DRAWN = { ward: { state: 'drawn' } }

test.each([
  ['inflict fire power', tile('modifier', 'power'), DRAWN, 'W1'],
  ['trigger "Bo"', tile('except', 'BO'), DRAWN, 'W1'],
  ['inflict fire', tile('action', 'sound-alarm'), DRAWN, 'W2'],
  ['sound-alarm', tile('effect', 'fire'), DRAWN, 'W2'],
  ['inflict fire', tile('modifier', 'area-of-effect'), { on: { kind: 'item' } }, 'W7'],
])('"%s" refuses %j under %j, by %s', (text, symbol, scene, rule) => {
  expect(objectionTo(symbol, read(text), setupFor(text, scene))).toMatchObject({ rule, severity: 'error' })
})

test.each([
  ['', tile('effect', 'fire'), 'fire'],
  ['fire', tile('action', 'inflict'), 'inflict fire'],
  ['inflict fire', tile('action', 'protection-from'), 'protection-from fire'],
  ['inflict fire power', tile('effect', 'cold'), 'inflict cold power'],
  ['trigger 1', tile('number', '2'), 'trigger-alarm 2'],
  ['inflict fire aoe', tile('modifier', 'power'), 'inflict fire power area-of-effect'],
  ['trigger only "Al"', tile('except', 'Bo'), 'trigger-alarm except "Bo" only "Al"'],
  ['trigger except "Bo"', tile('only', 'bo'), 'trigger-alarm only "bo"'],
])('"%s" takes %j and becomes "%s"', (text, symbol, result) => {
  const [phrase, setup] = [read(text), setupFor(text, DRAWN)]
  expect(objectionTo(symbol, phrase, setup)).toBeUndefined()
  expect(composed(placed(symbol, phrase.symbols), setup)).toBe(result)
})

test.each([
  [2, 'inflict fire power area-of-effect'],
  [3, 'inflict fire area-of-effect power'],
])('W6: where power widens area, dropping it at place %d makes "%s"', (at, result) => {
  const setup = setupFor('', { rules: { powerWidensArea: true } })
  expect(composed(placed(tile('modifier', 'power'), read('inflict fire aoe').symbols, at), setup)).toBe(result)
})

test('any sound phrase can be built tile by tile, from either end', () => {
  const setup = setupFor('', DRAWN)
  fc.assert(
    fc.property(soundSymbols, fc.boolean(), (symbols, isBackwards) => {
      let phrase = read('')
      for (const symbol of isBackwards ? symbols.toReversed() : symbols) {
        expect(objectionTo(symbol, phrase, setup)).toBeUndefined()
        phrase = read(composed(placed(symbol, phrase.symbols, isBackwards ? 0 : undefined), setup))
      }
      expect(phrase.symbols).toEqual(symbols)
    }),
  )
})
