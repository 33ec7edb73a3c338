import { describe, expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { FAR, LINE, NEXUS, place, SUPER_NEXUS } from '../testing/campaigns'
import { boostAt, describeBoost } from './boost'

const [CLASSIC, D20] = [resolveRules({ leyBoost: 'classic' }), resolveRules({ leyBoost: 'd20' })]

describe('L1, L2: the classic boost', () => {
  test.each([
    [{}, 1, 1, 0],
    [{ lineFeet: 10_561 }, 1, 1, 0],
    [{ lineFeet: 10_560 }, 1.5, 1, 0],
    [{ lineFeet: 1 }, 1.5, 1, 0],
    [{ lineFeet: 0 }, 2, 2, 0],
    [{ nexusFeet: 10_561 }, 1, 1, 0],
    [{ nexusFeet: 10_560 }, 1.5, 1, 0],
    [{ nexusFeet: 5281 }, 1.5, 1, 0],
    [{ nexusFeet: 5280 }, 2, 2, 0],
    [{ lineFeet: 0, nexusFeet: 1, superNexus: true }, 2, 2, 0],
    [{ lineFeet: 99_999, nexusFeet: 0 }, 3, 3, 1],
    [{ nexusFeet: 0, superNexus: true }, 3, 3, 1],
  ])('%j gives range and duration ×%d, damage ×%d and Spell Strength +%d', (where, range, damage, spellStrength) => {
    expect(boostAt(place(where), {}, CLASSIC)).toMatchObject({ range, duration: range, damage, spellStrength })
  })

  test('the sky changes nothing', () => {
    expect(boostAt(NEXUS, { eclipse: 'total-solar' }, CLASSIC)).toEqual(boostAt(NEXUS, {}, CLASSIC))
  })
})

describe('L1, L3: the d20 boost', () => {
  test.each([
    [FAR, undefined, 1],
    [place({ lineFeet: 501 }), undefined, 1],
    [place({ lineFeet: 500 }), undefined, 1.5],
    [place({ lineFeet: 9000, nexusFeet: 500 }), undefined, 1.5],
    [place({ nexusFeet: 1, superNexus: true }), 'total-solar', 1.5],
    [LINE, undefined, 2],
    [LINE, 'total-solar', 2],
    [NEXUS, undefined, 3],
    [NEXUS, 'lunar', 3],
    [SUPER_NEXUS, undefined, 4],
    [NEXUS, 'partial-solar', 10],
    [SUPER_NEXUS, 'total-solar', 10],
  ])('%j with eclipse %s multiplies all but the save by %d', (where, eclipse, factor) => {
    const factors = { range: factor, duration: factor, damage: factor, spellLevel: factor }
    expect(boostAt(where, { eclipse }, D20)).toMatchObject({ ...factors, spellStrength: 0 })
  })
})

test.each([
  ['Cast far from any ley line: no boost.', FAR, CLASSIC],
  ['Cast within 2 miles of a ley line: range and duration ×1.5.', place({ lineFeet: 9 }), CLASSIC],
  ['Cast at a nexus: range, duration and damage ×3.', NEXUS, CLASSIC],
  ['Cast on a ley line: range, duration, damage and effective level ×2.', LINE, D20],
])('a boost is told as "%s"', (text, where, rules) => {
  expect(describeBoost(boostAt(where, {}, rules))).toBe(text)
})
