import fc from 'fast-check'
import { expect, test } from 'vitest'
import { soundScenes } from '../../testing/random-rituals'
import { chanceFor, folk, gives, joins, mage, planFor } from '../../testing/rituals'
import { availableFrom, availableIn } from '../balance'
import { lossesIn } from './losses'
import { sabotageOf } from './sabotage'
import { pour } from '../links/streams'
import { timelinesOf } from '../timeline/timeline'

/** What is available with so many heads gone from each stream, by pouring again. */
function availableWithout({ streams, runs }, gone) {
  const left = streams.map(({ heads }, i) => heads - gone[i])
  const courses = streams.map(({ heads, into, room, granted }, i) => {
    return { id: '', into, room: left[i] === 0 ? 0 : (room / heads) * left[i], granted: (granted / heads) * left[i] }
  })
  const removable = courses.map((course, i) => ({ ...course, id: left[i] === 0 ? 'gone' : '' }))
  const own = streams.map((stream, i) => (stream.own / stream.heads) * left[i])
  return availableFrom(pour(removable, own, new Set(['gone'])).supply, runs[0])
}

test('the fewest removals match brute force over every choice of heads', () => {
  fc.assert(
    fc.property(soundScenes, fc.integer({ min: 30, max: 100 }), (scene, percent) => {
      const cost = Math.floor((availableIn(planFor(scene)) * percent) / 100)
      const plan = planFor({ ...scene, gate: { ...scene.gate, cost } })
      const choices = plan.streams.reduce(
        (partial, { admission, heads }) => {
          const most = admission && admission.role !== 'object' ? heads : 0
          return partial.flatMap((gone) => Array.from({ length: most + 1 }, (_, count) => [...gone, count]))
        },
        [[]],
      )
      const fatal = choices.filter((gone) => availableWithout(plan, gone) < cost)
      const { fewest } = sabotageOf(plan)
      expect(fewest?.heads ?? Infinity).toBe(Math.min(...fatal.map((gone) => gone.reduce((a, b) => a + b))))
      if (!fewest) return

      const struck = plan.streams.map(
        ({ admission }) => fewest.strikes.find(({ link }) => link === admission?.index)?.heads ?? 0,
      )
      expect(availableWithout(plan, struck)).toBeLessThan(cost)
    }),
    { numRuns: 200 },
  )
})

test('what is lost without each link matches pouring again without it', () => {
  fc.assert(
    fc.property(soundScenes, (scene) => {
      const plan = planFor(scene)
      const losses = lossesIn(plan)
      for (const stream of plan.streams.filter(({ admission }) => admission)) {
        const without = (heads) =>
          availableWithout(
            plan,
            plan.streams.map((other) => (other === stream ? heads : 0)),
          )
        expect(losses[stream.admission.index]).toEqual({
          allHeads: availableIn(plan) - without(stream.heads),
          oneHead: availableIn(plan) - without(1),
        })
      }
    }),
  )
})

// 100, the relay's 60 with Ann's 20, and the mob's 20 make 200, or 5 a round.
const scene = {
  people: [mage('relay', 60), folk('ann', 20), folk('mob', 2, { count: 10 })],
  links: [joins('relay'), gives('ann', 'relay'), joins('mob')],
}

test('the last round is the last at which the odds agree that it fails', () => {
  const costing = { ...scene, gate: { cost: 180 } }
  const { fewest, lengths } = sabotageOf(planFor(costing))
  // Without the relay it gains 3 a round: after round 29 that is 145 + 33.
  expect([fewest.strikes, lengths[0].lastRound]).toEqual([[{ link: 0, heads: 1 }], 29])
  expect([29, 30].map((round) => chanceFor({ ...costing, threats: [{ round, remove: 'relay' }] }))).toEqual([0, 1])
})

test.each([
  [143, 0],
  [142, 1],
  [101, 2],
  [5, Infinity],
])(
  'R7: with 195 gathered, leaks leave 137, 96 and 68, and 5 is to come: a cost of %d survives %d',
  (cost, interruptions) => {
    expect(sabotageOf(planFor({ ...scene, gate: { cost } })).lengths[0].interruptions).toBe(interruptions)
  },
)

test('a leader who needs nobody can be stopped only himself', () => {
  expect(sabotageOf(planFor(scene)).fewest).toBeUndefined()
})

test('the timeline shows each threat, and goes on past one that would ruin it', () => {
  const threats = [
    { round: 30, remove: 'relay' },
    { round: 20, interrupt: 31 },
    { round: 10, interrupt: 15, chance: 0.5 },
  ]
  const [{ untroubled, troubled, blows }] = timelinesOf(planFor({ ...scene, threats }))
  expect(blows).toEqual([
    { threat: 2, round: 10, before: 50, after: 35, supplyLost: 0, isRuin: false },
    { threat: 1, round: 20, before: 85, after: 60, supplyLost: 0, isRuin: true },
    { threat: 0, round: 30, before: 135, after: 135, supplyLost: 80, isRuin: false },
  ])
  expect([untroubled.at(-1), troubled.at(-1)]).toEqual([200, 165])
})
