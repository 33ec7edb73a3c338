import { describe, expect, test } from 'vitest'
import { effectSchema } from '../campaign/records/effect'
import { meanOf, parseDice } from '../dice/notation'
import { verdictFor } from '../testing/wards'
import { damageText } from './damage'
import { STARTER_EFFECTS } from './effects'

const effects = [
  { id: 'acid', damage: '1D6', perLevel: true },
  { id: 'thorn', damage: '1d4 x 10 + 5' },
  {
    id: 'rot',
    damage: '1D4',
    perRound: true,
    minutesPerLevel: 0.5,
    penalties: '-2 to strike, −15% on skills for 1-4 days',
  },
  { id: 'sting', damage: '2D6-1', perRound: true, minutesPerLevel: 0.1 },
  { id: 'ember', damage: '3', perRound: true },
  { id: 'pink', kind: 'color', damage: '1D6' },
]
const at3 = (text, rules) => verdictFor(text, { level: 3, effects, rules })

describe('W3, W6: damage', () => {
  test.each([
    ['pbi acid', '3D6'],
    ['inflict acid power', '6D6'],
    ['pbi thorn', '1D4×10+5'],
    ['pbi thorn power', '2D4×10+10'],
    ['pbi rot', '1D4 a round for 6 rounds'],
    ['pbi rot power', '2D4 a round for 12 rounds'],
    ['pbi sting', '2D6−1 a round for 2 rounds'],
    ['inflict rot permanence', '1D4 a round'],
    ['pbi ember power', '6 a round'],
  ])('at level 3, "%s" does %s', (text, expected) => {
    const { damage } = at3(text)
    expect(damageText(damage)).toBe(expected)
    expect(parseDice(damage.notation)).toEqual(damage.dice)
  })

  test.each(['protection-from acid', 'pbi pink', 'sound-alarm', 'pbi sleep'])('"%s" does none', (text) =>
    expect(at3(text).damage).toBeUndefined(),
  )

  test('power that widens the area leaves the damage alone', () => {
    expect(at3('pbi acid aoe power', { powerWidensArea: true }).damage.notation).toBe('3D6')
  })

  test('the largest damage allowed can still be rolled at the highest level, with power', () => {
    const scene = { level: 100, effects: [{ id: 'doom', damage: '50D200', perLevel: true }] }
    expect(meanOf(parseDice(verdictFor('pbi doom power', scene).damage.notation))).toBe(10_000 * 100.5)
  })

  test.each([
    ['51D6', 'too many dice'],
    ['1D6x2000', 'too large'],
    ['1D4-2', 'less than 0'],
    ['lots', 'is not dice'],
  ])('"%s" is refused as damage: %s', (damage, message) =>
    expect(effectSchema.safeParse({ id: 'acid', damage }).error.issues[0].message).toContain(message),
  )
})

test('W6: power doubles each signed number of the penalties, and no other', () => {
  expect(at3('pbi rot power').penalties.text).toBe('-4 to strike, −30% on skills for 1-4 days')
  expect(at3('pbi rot').penalties.text).toBe(effects[2].penalties)
  expect(at3('protection-from rot').penalties).toBeUndefined()
})

test('every figure of a starter effect is labelled as a sample', () => {
  for (const { damage, minutesPerLevel, penalties, samples } of STARTER_EFFECTS.values()) {
    const given = [damage && 'damage', minutesPerLevel !== undefined && 'duration', penalties && 'penalties']
    expect(samples).toEqual(given.filter(Boolean))
  }
})
