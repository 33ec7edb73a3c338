import { expect, test } from 'vitest'
import { planRitual } from '../../ritual/plan'
import { setUpRitual } from '../../ritual/setup'
import { verdictOf } from '../../ritual/verdict/verdict'
import { campaignWith } from '../../testing/campaigns'
import { danglingIn } from '../references'
import { sampleCampaign } from '../starter'
import { rowsOf } from '../table'
import { bring } from './bring'
import { applyEdit, patched } from './edit'

const IMAGE = 'a'.repeat(64)

const THERE = campaignWith({
  characters: [
    { id: 'ilse', name: 'Ilse', mage: true, level: 7, ppe: 200, knows: ['hex', 'brine'] },
    { id: 'dov', name: 'Dov', ppe: 9 },
    { id: 'una', name: 'Una', trueName: 'Una Reed' },
    { id: 'bystander' },
  ],
  spells: ['hex', 'brine', 'unused'].map((id) => ({ id, level: 9, cost: 100 })),
  fetishes: [{ id: 'bone', name: 'Bone', capacity: 50, stored: 50, locks: [{ by: 'ilse', dc: 20 }] }],
  maps: [{ id: 'marsh', image: IMAGE }],
  locations: [{ id: 'coast', lat: 50, lon: 0, here: true }],
  effects: [{ id: 'salt-rot' }, { id: 'mildew' }, { id: 'fire', outcome: 'smoulders' }],
  rituals: [
    {
      id: 'rite',
      name: 'Rite',
      spell: 'hex',
      leader: 'ilse',
      location: 'coast',
      pin: { map: 'marsh', at: [0, 0] },
      links: [
        { from: 'dov', to: 'ilse' },
        { from: 'bone', to: 'ritual' },
      ],
      threats: [{ round: 3, remove: 'dov' }],
    },
  ],
  sites: [
    {
      id: 'cellar',
      things: [
        { id: 'dov', kind: 'place' },
        { id: 'guard', character: 'dov' },
      ],
      wards: [
        { id: 'a', on: 'dov', phrase: 'PBI salt rot except "una reed"' },
        { id: 'b', on: 'dov', phrase: 'inflict fire' },
      ],
    },
  ],
})
const RITE = { list: 'rituals', id: 'rite' }

const brought = (here, order, from = THERE) => applyEdit(here, bring(here, from, order)).campaign

test('a ritual comes with all that it needs, and nothing else', () => {
  const after = brought(campaignWith({}), RITE)
  expect(rowsOf(after.rituals)).toEqual(rowsOf(THERE.rituals))
  expect([after.characters.order, after.spells.order, after.fetishes.order]).toEqual([
    ['ilse', 'dov'],
    ['hex', 'brine'],
    ['bone'],
  ])
  expect(rowsOf(after.maps)).toMatchObject([{ image: IMAGE }])
  expect(rowsOf(after.locations)).toMatchObject([{ id: 'coast', here: false }])
})

test('an id that is taken is changed wherever it is used, and a namesake is reused', () => {
  const here = campaignWith({
    props: [{ id: 'ilse' }],
    characters: [{ id: 'thief', name: 'dov', ppe: 9 }],
    rituals: [{ id: 'rite', name: 'Rite' }],
  })
  const { campaign, inverse } = applyEdit(here, bring(here, THERE, RITE))
  expect(campaign.characters.order).toEqual(['thief', 'ilse-2'])
  expect(campaign.fetishes.byId.get('bone').locks).toEqual([{ by: 'ilse-2', dc: 20 }])
  expect(campaign.rituals.byId.get('rite-2')).toMatchObject({
    name: 'Rite 2',
    leader: 'ilse-2',
    links: [
      { from: 'thief', to: 'ilse-2' },
      { from: 'bone', to: 'ritual' },
    ],
    threats: [{ remove: 'thief' }],
  })
  expect(patched(campaign, inverse)).toEqual(here)
})

test('a namesake who differs is said to, and can come as a copy', () => {
  const here = campaignWith({ characters: [{ id: 'dov', name: 'Dov', level: 3, ppe: 12 }] })
  const dov = bring(here, THERE, RITE).cargo.find(({ name }) => name === 'Dov')
  expect(dov).toMatchObject({ isNew: false, differences: ['level', 'ppe'] })
  const after = brought(here, { ...RITE, copies: new Set([dov.key]) })
  expect(rowsOf(after.characters).map(({ name, ppe }) => [name, ppe])).toEqual([
    ['Dov', 12],
    ['Ilse', 200],
    ['Dov 2', 9],
  ])
})

test('bringing it twice adds only the second ritual', () => {
  const once = brought(campaignWith({ props: [{ id: 'ilse' }] }), RITE)
  expect(bring(once, THERE, RITE).cargo.filter(({ isNew, differences }) => isNew || differences.length > 0)).toEqual([])
})

test('a site comes with its effects and those whose true names it holds, and changes no effect that is here', () => {
  const [here, order] = [campaignWith({ props: [{ id: 'dov' }] }), { list: 'sites', id: 'cellar' }]
  const after = brought(here, order)
  expect([after.characters.order, after.effects.order]).toEqual([['dov-2', 'una'], ['salt-rot']])
  expect(rowsOf(after.sites)).toMatchObject([
    { things: [{ id: 'dov' }, { character: 'dov-2' }], wards: [{ on: 'dov' }, { on: 'dov' }] },
  ])
  expect(bring(here, THERE, order).cargo.find(({ id }) => id === 'fire').differences).toContain('outcome')
})

test('it follows the rules here, unless it is told to keep its own', () => {
  const here = campaignWith({ rules: { participants: false, units: 'metres' } })
  expect(bring(here, THERE, RITE).otherRules).toEqual({ participants: true })
  expect(brought(here, RITE).rituals.byId.get('rite').rules).toEqual({})
  expect(brought(here, { ...RITE, keepsRules: true }).rituals.byId.get('rite').rules).toEqual({ participants: true })
})

test('each of the sample’s rituals and sites works the same where every one of its ids is taken', () => {
  const sample = sampleCampaign()
  const squatters = (...lists) =>
    lists.flatMap((list) => sample[list].order).map((id, i) => ({ id, name: `Squatter ${i}` }))
  const here = campaignWith({
    props: squatters('characters', 'fetishes', 'props'),
    spells: squatters('spells').map((spell) => ({ ...spell, level: 1, cost: 1 })),
    maps: squatters('maps'),
  })
  const available = (campaign, id) =>
    verdictOf(planRitual(setUpRitual(campaign, campaign.rituals.byId.get(id)))).available.value
  for (const id of sample.sites.order) expect(danglingIn(brought(here, { list: 'sites', id }, sample))).toEqual([])
  for (const id of sample.rituals.order) {
    const after = brought(here, { list: 'rituals', id, keepsRules: true }, sample)
    expect(available(sample, id)).toBeGreaterThan(0)
    expect([danglingIn(after), available(after, id)]).toEqual([[], available(sample, id)])
  }
})
