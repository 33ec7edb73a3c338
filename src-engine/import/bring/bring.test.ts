import { describe, expect, test } from 'vitest'
import { planRitual } from '../../ritual/plan'
import { setUpRitual } from '../../ritual/setup'
import { verdictOf } from '../../ritual/verdict/verdict'
import { handoutOf } from '../../sheets/handout'
import { setUpSite } from '../../site/setup'
import { campaignWith } from '../../testing/campaigns'
import { STARTER_EFFECTS } from '../../ward/effects'
import { danglingIn } from '../../campaign/references'
import { emptyCampaign, sampleCampaign } from '../../campaign/starter'
import { rowsOf } from '../../campaign/table'
import { bring } from './bring'
import { applyEdit, patched } from '../../campaign/edits/edit'
import { setEffectField } from '../../ward/effect-edits'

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
  const dov = bring(here, THERE, RITE).needed.find(({ name }) => name === 'Dov')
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
  expect(bring(once, THERE, RITE).needed.filter(({ isNew, differences }) => isNew || differences.length > 0)).toEqual(
    [],
  )
})

test('a site comes with its effects and those whose true names it holds', () => {
  const [here, order] = [campaignWith({ props: [{ id: 'dov' }] }), { list: 'sites', id: 'cellar' }]
  const after = brought(here, order)
  expect([after.characters.order, after.effects.order]).toEqual([
    ['dov-2', 'una'],
    ['salt-rot', 'fire'],
  ])
  expect(rowsOf(after.sites)).toMatchObject([
    { things: [{ id: 'dov' }, { character: 'dov-2' }], wards: [{ on: 'dov' }, { on: 'dov' }] },
  ])
  expect(bring(here, THERE, order).needed.find(({ id }) => id === 'fire').differences).toContain('outcome')
})

describe('the GM’s own figures', () => {
  const FORGE = { list: 'sites', id: 'forge' }
  const there = campaignWith({
    effects: [{ id: 'fire', feels: 'anything', damage: '2D6', perLevel: true, outcome: 'smoulders' }],
    sites: [
      {
        id: 'forge',
        things: [{ id: 'door', kind: 'place' }],
        wards: [{ id: 'a', on: 'door', phrase: 'PBI fire power', level: 8 }],
      },
    ],
  })
  const withFire = (key, value) =>
    applyEdit(campaignWith({}), setEffectField(STARTER_EFFECTS.get('fire'), key, value)).campaign
  const diceIn = (campaign) => setUpSite(campaign, campaign.sites.byId.get('forge')).wards[0].damage.notation

  test('take the place of an untouched sample effect, and the list says so', () => {
    // Two dice, at level 8, doubled.
    expect(diceIn(brought(campaignWith({}), FORGE, there))).toBe('32D6')
    expect(bring(campaignWith({}), there, FORGE).needed).toMatchObject([{ id: 'fire', replacesSample: true }])
  })

  test('take the place of only those figures that are still samples here', () => {
    const after = brought(withFire('substance', 'ash'), FORGE, there)
    expect(diceIn(after)).toBe('32D6')
    expect(after.effects.byId.get('fire')).toMatchObject({ substance: 'ash', outcome: 'is burned', samples: [] })
    expect(diceIn(brought(withFire('damage', '3D4'), FORGE, there))).toBe('48D4')
  })

  test('take the place of a starter spell, unless it has been changed or is cast here', () => {
    const [starter] = rowsOf(emptyCampaign('New').spells)
    const from = campaignWith({ spells: [{ ...starter, cost: 777 }], rituals: [{ id: 'rite', spell: starter.id }] })
    const costAfter = (fields) => rowsOf(brought(campaignWith(fields), RITE, from).spells).map(({ cost }) => cost)
    expect(costAfter({ spells: [starter] })).toEqual([777])
    expect(costAfter({ spells: [{ ...starter, cost: 5 }] })).toEqual([5])
    expect(costAfter({ spells: [starter], castings: [{ id: 'now', spell: starter.id }] })).toEqual([starter.cost])
  })
})

test.each([[[]], [[{ id: 'lich', name: 'The lich' }]]])(
  'a true name in a title stays off the handout, where the roster is %j',
  (characters) => {
    const there = campaignWith({
      characters: [{ id: 'lich', name: 'The lich', trueName: 'Zephyrine' }],
      sites: [
        {
          id: 'tomb',
          playerName: 'Tomb of Zephyrine',
          things: [{ id: 'lid', kind: 'item' }],
          wards: [{ id: 'a', on: 'lid', phrase: 'sound-alarm' }],
        },
      ],
    })
    const after = brought(campaignWith({ characters }), { list: 'sites', id: 'tomb' }, there)
    expect(handoutOf(after, { sites: ['tomb'], hasLibrary: false })[0].name).toBe('Tomb of someone')
  },
)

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
