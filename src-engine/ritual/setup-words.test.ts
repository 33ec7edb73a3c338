import { expect, test } from 'vitest'
import { campaignWith } from '../testing/campaigns'
import { listsFor, planFor, setupIn } from '../testing/rituals'
import { whenText, whereText } from './setup-words'

test.each([
  ['far from any ley line, at any hour', {}],
  ['on a ley line, at dawn', { place: { lineFeet: 0, nexusFeet: 900 }, sky: { time: 'dawn' } }],
  ['300 ft from a ley line, on the equinox', { place: { lineFeet: 300 }, sky: { season: 'equinox' } }],
  ['2 miles from a nexus, at any hour', { place: { nexusFeet: 10560 } }],
  [
    'at a super-nexus, at midnight on the solstice under a lunar eclipse',
    { place: { nexusFeet: 0, superNexus: true }, sky: { time: 'midnight', season: 'solstice', eclipse: 'lunar' } },
  ],
])('a ritual is held "%s"', (words, scene) => {
  const { setup } = planFor(scene)
  expect(`${whereText(setup)}, ${whenText(setup)}`).toBe(words)
})

test('a ritual that is pinned to a map is placed by the names on it', () => {
  const maps = [{ id: 'map', lines: [{ id: 'a', name: 'Old Road', from: [0, 0], to: [1000, 0] }] }]
  const campaign = campaignWith({ ...listsFor({ pin: { map: 'map', at: [300, 0] } }), maps })
  expect(whereText(setupIn(campaign))).toBe('on Old Road')
})
