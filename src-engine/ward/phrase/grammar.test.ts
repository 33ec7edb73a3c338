import { expect, test } from 'vitest'
import { cited } from '../../testing/campaigns'
import { verdictFor, read } from '../../testing/wards'
import { canFeel } from '../effects'
import { textOf } from '../../rules/ward-symbols'

test('W1: a phrase is an action, an effect, a number, modifiers and names', () => {
  expect(read('protection-by-infliction cold 99 power area-of-effect permanence except "Al" only "Bo"')).toMatchObject({
    action: 'protection-by-infliction',
    effect: { id: 'cold' },
    number: 99,
    power: 'effect',
    hasArea: true,
    isPermanent: true,
    except: ['Al'],
    only: ['Bo'],
    problems: [],
  })
})

test.each([
  ['inflict protection-from fire', 'W1', 'inflict fire'],
  ['inflict fire cold sleep', 'W1', 'inflict fire'],
  ['sound-alarm 1 2', 'W1', 'sound-alarm 1'],
  ['sound-alarm 0', 'W1', 'sound-alarm'],
  ['sound-alarm 100', 'W1', 'sound-alarm'],
  ['inflict fire power power', 'W1', 'inflict fire power'],
  ['inflict fire aoe area-of-effect', 'W1', 'inflict fire area-of-effect'],
  ['inflict fire permanence permanence', 'W1', 'inflict fire permanence'],
  ['silent-alarm fire', 'W2', 'silent-alarm'],
  ['sound-alarm evil', 'W2', 'sound-alarm'],
  ['trigger-alarm blue', 'W2', 'trigger-alarm'],
  ['magic-alarm magic', 'W2', 'magic-alarm'],
])('"%s" breaks %s, and its fix leaves "%s"', (text, rule, mended) => {
  const { problems } = read(text)
  expect([cited(problems), textOf(problems[0].fix.symbols)]).toEqual([[`error ${rule}`], mended])
})

test.each(['inflict', 'protection-from', 'protection-by-infliction'])('W2: %s needs an effect', (action) => {
  expect(cited(read(`${action} power`).problems)).toEqual(['error W2'])
})

test.each([
  [{ kind: 'place' }, ['anything']],
  [{ kind: 'item' }, ['anything']],
  [{ kind: 'item', mystic: true }, ['anything', 'mystic']],
  [{ kind: 'item', intelligent: true }, ['anything', 'intelligent']],
  [{ kind: 'creature' }, ['anything', 'creature', 'intelligent', 'mystic']],
  [{ kind: 'creature', intelligent: false, mystic: false }, ['anything', 'creature']],
])('W3: %j feels the effects meant for %j', (thing, felt) => {
  expect(['anything', 'creature', 'intelligent', 'mystic'].filter((feels) => canFeel(thing, feels))).toEqual(felt)
})

test('W3: the GM can add an effect, which is read by its id or its name, or replace one', () => {
  const effects = [
    { id: 'rust', name: 'Creeping Rost' },
    { id: 'fire', feels: 'mystic' },
  ]
  const effectIn = (text) => verdictFor(text, { effects }).phrase.effect
  expect([effectIn('inflict rust').id, effectIn('inflict creeping rost').id]).toEqual(['rust', 'rust'])
  expect(effectIn('inflict fire').feels).toBe('mystic')
  expect(verdictFor('inflict rust').isValid).toBe(false)
})
