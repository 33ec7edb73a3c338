import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { campaignWith } from '../../testing/campaigns'
import { wildScenes } from '../../testing/random-rituals'
import { campaignFor, folk, gives, joins, listsFor, mage, setupIn, verdictIn } from '../../testing/rituals'
import { revise } from '../edits/ritual'
import { planRitual } from '../plan'
import { adviceFor } from './advice'
import { newcomersTo } from './newcomers'

const adviceIn = (campaign) => adviceFor(planRitual(setupIn(campaign)), newcomersTo(campaign))
const labelsFor = (scene) => adviceIn(campaignFor(scene)).suggestions.map(({ label }) => label)

test('every suggestion, applied, does what it promised', () => {
  let applied = 0
  fc.assert(
    fc.property(wildScenes, fc.integer({ min: 1, max: 100 }), (scene, gap) => {
      const costing = (cost) => campaignFor({ ...scene, leader: 'lead', gate: { level: 10, cost } })
      const before = costing(verdictIn(costing(0)).available.value + gap)
      for (const suggestion of adviceIn(before)?.suggestions ?? []) {
        const verdict = verdictIn(applyEdit(before, revise('rite', '', suggestion.variant)).campaign)
        expect([verdict.castable, verdict.available.value, verdict.cost.value]).toEqual([
          true,
          suggestion.available,
          suggestion.cost,
        ])
        applied++
      }
    }),
    { numRuns: 60 },
  )
  expect(applied).toBeGreaterThan(60)
})

test('a full circle is offered more cultists together with the channel that seats them', () => {
  // 60 and 60 × 7 are 520 short, which 75 more make up; a level 3 leader seats only 60 of those 135.
  const scene = {
    lead: { level: 3, ppe: 60 },
    gate: { cost: 1000 },
    people: [folk('mob', '2D6', { count: 60 })],
    links: [joins('mob')],
  }
  expect(labelsFor(scene)).toContain('Bring 75 more for “mob”, and rule that lead can channel 135 a round')
})

test('each remedy is the smallest of its kind', () => {
  // 100 and the crowd's 70, against 175 and 20% for armor: 40 short.
  const scene = {
    lead: { armor: { powered: true } },
    gate: { cost: 175 },
    people: [folk('mob', '2D6', { count: 10 })],
    links: [joins('mob')],
  }
  expect(labelsFor(scene)).toEqual([
    'Hold it at a nexus',
    'Bring 6 more for “mob”',
    'Bring another mage, of level 4 with 40 P.P.E.',
    'Add a fetish that holds 40 P.P.E.',
    'Add a prop worth 40 P.P.E.',
    'Sacrifice 3 adult captives of 2D6 P.P.E.',
  ])
  expect(labelsFor({ ...scene, gate: { cost: 170 } })).toEqual(expect.arrayContaining(['Have lead take the armor off']))
})

test('no relay mage is suggested who would hold more than the leader', () => {
  const relaysFor = (cost) => labelsFor({ gate: { cost } }).filter((label) => label.includes('another mage'))
  expect([200, 201].map(relaysFor)).toEqual([['Bring another mage, of level 4 with 100 P.P.E.'], []])
})

test.each([
  [{ nexusFeet: 0 }, 250, 'Wait for a better sky: noon'],
  [{ nexusFeet: 0 }, 400, 'Wait for a better sky: equinox'],
  [{}, 1000, 'Wait for a better sky: dawn and solstice, at a nexus'],
])('the commonest sky that is enough is suggested (%j, cost %d)', (place, cost, label) => {
  expect(labelsFor({ place, gate: { cost } })).toContain(label)
})

test('on a map, only the places that it has are suggested, and the pin moves there', () => {
  const maps = [{ id: 'map', lines: [{ id: 'a', from: [0, 0], to: [1000, 0] }] }]
  const campaignCosting = (cost) =>
    campaignWith({ ...listsFor({ gate: { cost }, pin: { map: 'map', at: [300, 500] } }), maps })
  expect(adviceIn(campaignCosting(130)).suggestions[0].variant.ritual.pin.at).toEqual([300, 0])
  expect(adviceIn(campaignCosting(131)).suggestions.filter(({ label }) => /Hold|sky/.test(label))).toEqual([])
})

test.each([
  ['The channel', { lead: { channel: 2 } }],
  ['A full mage', { gate: { cost: 220 }, people: [folk('ann', 150)], links: [gives('ann', 'lead')] }],
  [
    'No free slots',
    {
      rules: { participants: false },
      gate: { cost: 150 },
      people: [folk('mob', 7, { count: 9 })],
      links: [gives('mob', 'lead')],
    },
  ],
  ['Too little is offered', { gate: { cost: 150 }, people: [mage('idle', 5)], present: ['idle'] }],
])('the bottleneck is named: %s', (words, scene) => {
  expect(adviceIn(campaignFor(scene)).bottleneck.message).toContain(words)
})

test('a ritual that is not short gets no advice', () => {
  expect(adviceIn(campaignFor({}))).toBeUndefined()
})
