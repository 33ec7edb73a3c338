import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { arrange, linkChanges } from '../../ritual/arrangement'
import { revise } from '../../ritual/edits/ritual'
import { availableIn, planRitual } from '../../ritual/plan'
import { varied } from '../../ritual/setup'
import { largeRitual } from '../../testing/large-rituals'
import { soundScenes, wildScenes } from '../../testing/random-rituals'
import { campaignFor, folk, gives, joins, mage, planFor, setupIn, SLAIN, verdictIn } from '../../testing/rituals'
import { gather, peopleIn } from '../gathering'
import { solveByAnnealing } from './anneal'
import { THOROUGH } from './arrange'
import { candidatesIn } from './candidates'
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
    const plan = planRitual(varied(setup, { ritual: { links } }))
    return { available: availableIn(plan), people: peopleIn(plan) }
  })
}

const LINEUPS = [
  ['m1', 'm2', 'f1', 'f2'],
  ['m1', 'm2', 'f1', 'gem'],
  ['m1', 'crowd', 'circle'],
  ['m1', 'm2', 'm3', 'f1'],
]

const smallScenes = fc
  .tuple(soundScenes, fc.constantFrom(...LINEUPS), fc.boolean(), fc.integer({ min: 10, max: 130 }), fc.boolean())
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

      const covering = all.filter(({ available }) => available >= most.after.cost)
      if (covering.length === 0) return
      const { after } = arrange(setup, 'fewest')
      expect(after.available).toBeGreaterThanOrEqual(most.after.cost)
      expect(after.people).toBe(Math.min(...covering.map(({ people }) => people)))
    }),
    { numRuns: 60 },
  )
})

test('an arrangement, applied, brings what it claimed, and changes no pinned link and no sacrifice', () => {
  fc.assert(
    fc.property(wildScenes, fc.constantFrom('most', 'fewest'), (scene, goal) => {
      const before = campaignFor({ ...scene, links: scene.links.map((link, i) => ({ ...link, pinned: i % 5 === 4 })) })
      const { variant, after, ...arrangement } = arrange(setupIn(before), goal)
      if (goal === 'most') expect(after.available).toBeGreaterThanOrEqual(arrangement.before.available)
      if (!variant) return

      const { campaign } = applyEdit(before, revise('rite', 'arrange', variant))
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
    const setup = setupFor(largeRitual(12, seed))
    const search = shortlistOf(candidatesIn(planRitual(setup), setup.leader), Infinity)
    const pyramid = new Pyramid(search)
    solveByAnnealing(search, { ...THOROUGH, runs: 1 }, Infinity).forEach(
      (receiver, i) => i > 1 && pyramid.hang(i, receiver),
    )

    const exact = arrange(setup, 'most')
    expect(exact.isProven).toBe(true)
    expect(pyramid.supply / exact.after.available).toBeGreaterThanOrEqual(0.99)
  },
)

test('after any moves, taken back or not, the search values a tree as the gathering of its links does', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { minLength: 30, maxLength: 60 })
  fc.assert(
    fc.property(soundScenes, moves, (scene, tried) => {
      const setup = setupFor({ ...scene, links: [], threats: [], present: scene.people.map(({ id }) => id) })
      const search = shortlistOf(candidatesIn(planRitual(setup), setup.leader), Infinity)
      const { nodes, participants } = search
      fc.pre(nodes.length > 2)
      const pyramid = new Pyramid(search)
      for (const [giver, receiver, isKept] of tried) {
        pyramid.lift(2 + (giver % (nodes.length - 2)))
        pyramid.hang(2 + (giver % (nodes.length - 2)), receiver % nodes.length)
        if (isKept) pyramid.settle()
        else pyramid.takeBack()
      }
      const links = [
        ...participants.map(({ node, heads }) => joins(node.source, { count: heads })),
        ...nodes.flatMap(({ source }, i) =>
          i > 1 && pyramid.receivers[i] >= 0 ? gives(source, nodes[pyramid.receivers[i]].source, { count: 1 }) : [],
        ),
      ]
      expect(pyramid.supply).toBe(gather(setup, links).supply)
    }),
  )
})

test('a crowd is split between the circle and the mages', () => {
  const { variant, after } = arrange(
    setupFor({
      lead: { channel: 10 },
      people: [mage('relay', 50, { level: 6 }), folk('mob', 7, { count: 100_000 })],
      present: ['relay', 'mob'],
    }),
    'most',
  )
  // Ten places, the leader's slot and the relay's two hold the relay and twelve heads.
  expect(after).toMatchObject({ available: 100 + 50 + 12 * 7, people: 13 })
  expect(variant.ritual.present).toEqual(['mob'])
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
  expect(arrange(setupFor(scene), 'fewest').variant.ritual.links).toEqual([
    joins('goat', SLAIN),
    joins('rich', { sacrifice: false }),
    joins('mob', { sacrifice: false, count: 3 }),
  ])
})

test('2,000 people get an arrangement that breaks no rule', () => {
  const setup = setupFor(largeRitual(2000, 1))
  const { variant, before, after } = arrange(setup, 'most')
  expect(after.available).toBeGreaterThan(100 * before.available)
  expect(planRitual(varied(setup, variant)).links.flatMap(({ faults }) => faults)).toEqual([])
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

test('an arrangement lists only those whose links change', () => {
  const { setup } = planFor({
    people: [mage('relay', 5), folk('ann', 5), folk('mob', 1, { count: 9 })],
    links: [joins('relay'), joins('ann', { pledge: 2 }), joins('mob')],
  })
  expect(linkChanges(setup, [joins('relay'), joins('mob', { count: 8 }), gives('mob', 'relay', { count: 1 })])).toEqual(
    [
      { name: 'ann', from: 'the circle (pledge 2)', to: 'aside' },
      { name: 'mob', from: '9 to the circle', to: '1 to relay and 8 to the circle' },
    ],
  )
})
