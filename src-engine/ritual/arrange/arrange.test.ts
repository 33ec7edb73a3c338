import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { soundScenes, wildScenes } from '../../testing/random-rituals'
import { campaignFor, folk, gives, joins, mage, setupIn, SLAIN, verdictIn } from '../../testing/rituals'
import { throngOf } from '../../testing/throngs'
import { availableIn, peopleIn } from '../balance'
import { revise } from '../edits/ritual'
import { planRitual } from '../plan'
import { revised } from '../revision'
import { solveByAnnealing } from './anneal'
import { arrange, THOROUGH } from './arrange'
import { castOf } from './cast'
import { Pyramid } from './pyramid'
import { shortlistOf } from './shortlist'

const setupFor = (scene) => setupIn(campaignFor(scene))

/** Tries every receiver for every head that is free to move, and asks the engine what each comes to. */
function everyArrangement(setup) {
  const kept = setup.ritual.links.filter(({ pinned, sacrifice }) => pinned || sacrifice)
  const sources = [...setup.sources.values()].map(({ record }) => record)
  const receivers = ['ritual', ...sources.filter((each) => each.mage && each.count === 1).map(({ id }) => id)]
  const heads = sources.flatMap(({ id, count = 1 }) => {
    const taken = kept.filter(({ from }) => from === id).reduce((sum, link) => sum + (link.count ?? count), 0)
    return id === 'lead' ? [] : Array(count - taken).fill(id)
  })
  const choices = heads.reduce(
    (partial, from) =>
      partial.flatMap((links) => [
        links,
        ...receivers.filter((to) => to !== from).map((to) => [...links, { from, to, count: 1, sacrifice: false }]),
      ]),
    [kept],
  )
  return choices.map((links) => {
    const plan = planRitual(revised(setup, { ritual: { links } }))
    return { available: availableIn(plan), people: peopleIn(plan) }
  })
}

const CASTS = [
  ['m1', 'm2', 'f1', 'f2'],
  ['m1', 'm2', 'f1', 'gem'],
  ['m1', 'crowd', 'circle'],
  ['m1', 'm2', 'm3', 'f1'],
]

const smallScenes = fc
  .tuple(soundScenes, fc.constantFrom(...CASTS), fc.boolean(), fc.integer({ min: 10, max: 130 }), fc.boolean())
  .map(([scene, present, pins, cost, participants]) => ({
    ...scene,
    gate: { ...scene.gate, cost },
    rules: { ...scene.rules, participants },
    threats: [],
    present,
    links: scene.links
      .filter(({ from, to }) => present.includes(from) && [...present, 'lead', 'ritual'].includes(to))
      .map((link, i) => ({ ...link, pinned: pins && i === 0 })),
  }))

test('both goals match brute force on small rituals, with pins, sacrifices, locks and patrons', () => {
  fc.assert(
    fc.property(smallScenes, (scene) => {
      const setup = setupFor(scene)
      const all = everyArrangement(setup)
      const most = arrange(setup, 'most')
      expect(most.after.available).toBe(Math.max(...all.map(({ available }) => available)))

      const covering = all.filter(({ available }) => available >= most.cost)
      if (covering.length === 0) return
      const { after } = arrange(setup, 'fewest')
      expect(after.available).toBeGreaterThanOrEqual(most.cost)
      expect(after.people).toBe(Math.min(...covering.map(({ people }) => people)))
    }),
    { numRuns: 60 },
  )
})

test('an arrangement, applied, brings what it claimed, and changes no pinned link and no sacrifice', () => {
  fc.assert(
    fc.property(wildScenes, fc.constantFrom('most', 'fewest'), (scene, goal) => {
      const before = campaignFor({ ...scene, links: scene.links.map((link, i) => ({ ...link, pinned: i % 5 === 4 })) })
      const { revision, after, ...arrangement } = arrange(setupIn(before), goal)
      if (goal === 'most') expect(after.available).toBeGreaterThanOrEqual(arrangement.before.available)
      if (!revision) return

      const { campaign } = applyEdit(before, revise('rite', 'arrange', revision))
      expect(verdictIn(campaign).available.value).toBe(after.available)
      const fixed = (each) =>
        setupIn(each).ritual.links.filter(
          ({ pinned, sacrifice, from }) => pinned || (sacrifice && each.characters.byId.has(from)),
        )
      expect(fixed(campaign)).toEqual(fixed(before))
    }),
    { numRuns: 60 },
  )
})

test.each([1, 2, 3, 4, 5, 6])(
  'annealing comes within a hundredth of the true optimum for 12 people (seed %d)',
  (seed) => {
    const setup = setupFor(throngOf(12, seed))
    const { puzzle } = shortlistOf(castOf(setup, setup.leader), Infinity)
    const pyramid = new Pyramid(puzzle)
    solveByAnnealing(puzzle, { ...THOROUGH, runs: 1, enough: Infinity }).forEach(
      (receiver, i) => i > 1 && pyramid.hang(i, receiver),
    )

    const exact = arrange(setup, 'most')
    expect(exact.isProven).toBe(true)
    expect(pyramid.worth / exact.after.available).toBeGreaterThanOrEqual(0.99)
  },
)

test('a crowd is split between the circle and the mages', () => {
  const { revision, after } = arrange(
    setupFor({
      lead: { channel: 10 },
      people: [mage('relay', 50, { level: 6 }), folk('mob', 7, { count: 100_000 })],
      present: ['relay', 'mob'],
    }),
    'most',
  )
  // Ten places, the leader's slot and the relay's two hold the relay and twelve heads.
  expect(after).toMatchObject({ available: 100 + 50 + 12 * 7, people: 13 })
  expect(revision.ritual.present).toEqual(['mob'])
})

test('the fewest people are the richest, and nobody is sacrificed who was not already', () => {
  const scene = {
    gate: { cost: 160 },
    people: [
      folk('goat', 5),
      folk('rich', 30),
      folk('captive', 900, { willing: false }),
      folk('mob', 7, { count: 50 }),
    ],
    links: [joins('goat', SLAIN), joins('mob'), gives('captive', 'lead')],
    present: ['rich'],
  }
  expect(arrange(setupFor(scene), 'fewest').revision.ritual.links).toEqual([
    joins('goat', SLAIN),
    joins('rich', { sacrifice: false }),
    joins('mob', { sacrifice: false, count: 3 }),
  ])
})

test('2,000 people get an arrangement that breaks no rule', () => {
  const setup = setupFor(throngOf(2000, 1))
  const { revision, before, after } = arrange(setup, 'most')
  expect(after.available).toBeGreaterThan(100 * before.available)
  expect(planRitual(revised(setup, revision)).admissions.flatMap(({ problems }) => problems)).toEqual([])
})

test('a crowd that has only its odd points left is still worth linking', () => {
  const people = [folk('mob', 7, { count: 30, current: 0, odd: { over: 0, heads: 25 } })]
  expect(arrange(setupFor({ people, present: ['mob'] }), 'most')).toMatchObject({
    after: { available: 125 },
    isProven: false,
  })
})

test('of two crowds with the same figure, the places go to the one with odd points', () => {
  const crowd = (id, odd) => folk(id, 10, { count: 10, current: 9, odd })
  const people = [crowd('even'), crowd('odd', { over: 9, heads: 8 })]
  const scene = { lead: { channel: 10, arts: { pull: false } }, people, present: ['even', 'odd'] }
  expect(arrange(setupFor(scene), 'most').after.available).toBe(100 + 98)
})
