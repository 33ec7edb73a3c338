import { expect, test } from 'vitest'
import { campaignFor, folk, gives, joins, mage, setupIn, SLAIN, verdictIn } from '../../testing/rituals'
import { tokensIn } from '../tokens'
import { fixFor } from './token-fix'
import { accountOf } from './token-words'

// Oda can hold twice her 24, so 16 of Ann's 40 is wasted behind her.
const people = [mage('oda', 24, { level: 3 }), folk('ann', 40), folk('mob', '2D6', { count: 10 })]
const FULL = { links: [joins('oda'), gives('ann', 'oda')] }

function adviceOn(id, scene) {
  const campaign = campaignFor({ people, ...scene })
  const [setup, verdict] = [setupIn(campaign), verdictIn(campaign)]
  const token = tokensIn(setup).find(({ source }) => source.record.id === id)
  const fix = fixFor(token, campaign, setup)
  return { ...accountOf(token, verdict.links[token.index], verdict, setup), fix: fix && `${fix.label} +${fix.gain}` }
}

test.each([
  ['lead', {}, 'Leads, and gives 100 P.P.E. Can draw on 1 more donor.'],
  ['oda', FULL, 'Gives 48 P.P.E.: 24 own and 24 from others. Can hold no more, so 16 is wasted.'],
  ['ann', FULL, 'Gives 40 P.P.E. oda is sent 16 too much to hold.'],
  ['mob', { links: [joins('mob')] }, 'Gives 70 P.P.E., 7 from each of 10.'],
  ['ann', { links: [joins('ann', SLAIN)] }, 'Sacrificed, to release 80 P.P.E.'],
  ['ann', { present: ['ann'] }, 'Stands aside, with 40 P.P.E. to give.'],
  ['ann', { links: [gives('ann', 'oda')] }, 'None of the 40 P.P.E. reaches the ritual.'],
])('%s is told plainly (%#)', (id, scene, text) => {
  expect(adviceOn(id, scene).text).toBe(text)
})

test('G6: waste is mended by relinking, from either end of the link', () => {
  expect(adviceOn('oda', FULL).fix).toBe('Send ann to the circle +16')
  expect(adviceOn('ann', FULL).fix).toBe('Send ann to the circle +16')
  expect(adviceOn('lead', FULL).fix).toBeUndefined()
})

test('G6: with no circle to send to, the fix is a house rule and says so', () => {
  const scene = { rules: { participants: false }, links: [gives('oda', 'lead'), gives('ann', 'oda')] }
  expect(adviceOn('oda', scene).fix).toBe('Let mages refill (changes a house rule) +16')
})

test('G5: a broken link offers its own fix, with what that brings', () => {
  expect(adviceOn('mob', { links: [gives('mob', 'lead')] }).fix).toBe('Send to the circle +63')
})

test('R1: a leader who is no mage can be made one, and then takes what is sent', () => {
  expect(adviceOn('ann', { leader: 'ann', links: [joins('mob')] }).fix).toBe('Make a mage +70')
})
