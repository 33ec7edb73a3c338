import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { NEXUS } from '../../testing/campaigns'
import { wildScenes } from '../../testing/random-rituals'
import { campaignFor, folk, gives, joins, mage, riteIn, verdictIn } from '../../testing/rituals'

const fixed = (campaign, fix) => applyEdit(campaign, fix.edit()).campaign

const people = [
  folk('ann', 150),
  folk('captive', 5, { willing: false }),
  folk('mob', 3, { count: 10 }),
  mage('relay', 200),
]

test.each([
  ['Mark it ritual-only', { gate: { level: 2 } }, 100],
  ['Make a mage', { lead: { mage: false } }, 100],
  ['Teach the spell', { lead: { knows: [] } }, 100],
  ['Allow participants (changes a house rule)', { rules: { preset: 'd20' }, links: [joins('ann')] }, 250],
  ['Teach the art', { lead: { arts: { pull: false } }, links: [gives('mob', 'lead', { count: 1 })] }, 103],
  ['Mark as willing', { links: [joins('captive')] }, 105],
  ['Unlink', { links: [joins('ann'), gives('relay', 'ann')] }, 250],
  ['Unlink the rest', { lead: { channel: 4 }, links: [joins('mob')] }, 112],
  ['Send to the circle', { links: [gives('mob', 'lead')] }, 130],
  ['Link onward', { links: [gives('ann', 'relay')] }, 450],
  ['Let mages refill (changes a house rule)', { links: [gives('ann', 'lead')] }, 250],
  [
    'Use the d20 draw (changes a house rule)',
    { rules: { preset: 'classic' }, place: NEXUS, sky: { time: 'noon' } },
    250,
  ],
])('"%s" mends a ritual that has just that problem', (label, scene, available) => {
  const campaign = campaignFor({ people, ...scene })
  const { problems } = verdictIn(campaign)
  expect(problems).toMatchObject([{ fix: { label } }])
  expect(verdictIn(fixed(campaign, problems[0].fix))).toMatchObject({ problems: [], available: { value: available } })
})

/** Each problem by its words and the ends of its link, since a fix may change the link's index. */
function problemsIn(campaign) {
  const { links } = riteIn(campaign)
  const endsOf = ({ from, to, sacrifice } = {}) => `${from} ${to} ${sacrifice}`
  return verdictIn(campaign).problems.map(({ rule, message, link, fix }) => ({
    fix,
    identity: `${rule} ${message} ${endsOf(links[link])}`,
    twins: links.filter((other) => endsOf(other) === endsOf(links[link])).length,
  }))
}

test('every fix that is offered removes the problem that it is offered for', () => {
  fc.assert(
    fc.property(wildScenes, (scene) => {
      const campaign = campaignFor(scene)
      const before = problemsIn(campaign)
      for (const { identity, twins, fix } of before.filter((problem) => problem.fix)) {
        // Where a link is written twice and one goes, the other's problem is its own.
        const alike = (problems) => problems.filter((other) => other.identity === identity && other.twins >= twins)
        const left = alike(problemsIn(fixed(campaign, fix)))
        expect(left.length, `${fix.label}: ${identity}`).toBeLessThan(alike(before).length)
      }
    }),
    { numRuns: 120 },
  )
})

test.each([
  ['Make a mage', { lead: { mage: false, implants: { major: 2 } } }],
  [
    'Send to the circle',
    {
      lead: { arts: { force: true } },
      people: [folk('mob', 3, { count: 3, willing: false })],
      links: [gives('mob', 'lead')],
    },
  ],
])('"%s" is not offered where it cannot help', (label, scene) => {
  const { problems } = verdictIn(campaignFor(scene))
  expect(problems).not.toEqual([])
  expect(problems.map(({ fix }) => fix?.label)).not.toContain(label)
})
