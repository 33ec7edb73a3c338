import { expect, test } from 'vitest'
import { campaignWith } from '../testing/campaigns'
import { listsFor, setupIn } from '../testing/rituals'
import { resolveRules } from './rules'

const IN_EVERY_PRESET = {
  overcharge: 2,
  drawAccumulates: false,
  eclipseScope: 'total',
  magesRefill: false,
  powerWidensArea: false,
}

test.each([
  ['blended', 'classic', 'd20', 'classic', true],
  ['classic', 'classic', 'classic', 'classic', true],
  ['d20', 'd20', 'd20', 'd20', false],
])('%s takes the %s boost, the %s draw and %s recovery', (preset, leyBoost, leyDraw, recovery, participants) => {
  expect(resolveRules({ preset })).toMatchObject({
    preset,
    leyBoost,
    leyDraw,
    recovery,
    participants,
    ...IN_EVERY_PRESET,
  })
})

test('with nothing chosen the rules are blended', () => {
  expect(resolveRules({}, undefined)).toEqual(resolveRules({ preset: 'blended' }))
})

test.each([
  ["the campaign's preset beats blended", { preset: 'classic' }, {}, 'classic'],
  ["the campaign's switch beats its preset", { leyDraw: 'classic', preset: 'd20' }, {}, 'classic'],
  ["the ritual's preset beats the campaign's preset", { preset: 'classic' }, { preset: 'blended' }, 'd20'],
  ["the ritual's preset beats the campaign's switch", { leyDraw: 'classic' }, { preset: 'd20' }, 'd20'],
  ["the ritual's switch beats its preset", {}, { leyDraw: 'classic', preset: 'd20' }, 'classic'],
  ["the ritual's switch beats the campaign's", { leyDraw: 'classic' }, { leyDraw: 'd20' }, 'd20'],
  ["one switch in a ritual leaves the campaign's others", { preset: 'classic' }, { participants: false }, 'classic'],
])('%s', (_, ofCampaign, ofRitual, leyDraw) => {
  const campaign = campaignWith({ ...listsFor({ rules: ofRitual }), rules: ofCampaign })
  expect(setupIn(campaign).rules.leyDraw).toBe(leyDraw)
})

test("a ritual's preset resets even the switches that all presets share, but no figure", () => {
  const rules = resolveRules({ overcharge: 5, leakPercent: 10 }, { preset: 'classic' })
  expect(rules).toMatchObject({ overcharge: 2, leakPercent: 10 })
})
