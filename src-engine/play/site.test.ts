import { expect, test } from 'vitest'
import { rowsOf } from '../campaign/table'
import { setUpSite } from '../site/setup'
import { campaignWith } from '../testing/campaigns'
import { AT_NOON, logOf, played, who } from '../testing/play'
import { endingsIn } from './clock'
import { RollWanted, typedRoller } from '../dice/roller'
import { beginSite, empower, nextScripted, touch } from './site'

const siteIn = (campaign) => campaign.sites.byId.get('vault')
const sceneIn = (campaign) => rowsOf(campaign.scenes)[0]
const statesIn = (campaign) => siteIn(campaign).wards.map(({ state }) => state)

function begun(wards, maker, ...rolls) {
  const campaign = campaignWith({
    ...AT_NOON,
    characters: [{ id: 'quill', level: 2, ppe: 30, pe: 1, ...maker }],
    sites: [
      {
        id: 'vault',
        things: [
          { id: 'door', kind: 'place', at: [50, 0] },
          { id: 'thief', kind: 'creature', saveBonus: 2 },
        ],
        wards: wards.map((ward, i) => ({ id: `ward ${i}`, maker: 'quill', on: 'door', ...ward })),
      },
    ],
  })
  return played(campaign, beginSite(siteIn(campaign)), ...rolls)
}

const onSite =
  (move, argument) =>
  (campaign, ...rolls) =>
    played(campaign, move(sceneIn(campaign), setUpSite(campaign, siteIn(campaign)), argument), ...rolls)
const empowerAt = (scene, setup, index) => empower(scene, setup.wards[index])
const touched = onSite(touch, { by: ['thief'], touches: 'door', stopIfHit: false })

test('T4, T6: a save leaves the ward waiting; a failure spends it, hurts the toucher and leaves him at the door', () => {
  const saved = touched(begun([{ phrase: 'protection-by-infliction fire' }]), 12)
  expect([statesIn(saved), sceneIn(saved).hits]).toEqual([['empowered'], []])

  const burnt = touched(saved, 11, 7)
  expect([statesIn(burnt), sceneIn(burnt).hits]).toEqual([
    ['spent'],
    [{ thing: 'thief', ward: 'ward 0', times: 1, damage: 7 }],
  ])
  expect([siteIn(burnt).things[1].at, burnt.calendar.clock]).toEqual([[50, 0], '2395-03-01T18:00:30Z'])
})

test('T2, T6: a permanent ward fires again, lets its sequence move on, and refreshes its effect', () => {
  const first = touched(begun([{ phrase: 'pbi blue 1 permanence' }, { phrase: 'sound-alarm 2' }]), 1)
  expect(statesIn(first)).toEqual(['empowered', 'empowered'])
  const second = touched(first, 1, 1)
  expect(statesIn(second)).toEqual(['empowered', 'spent'])
  expect(rowsOf(second.lingering).map(({ name, until }) => [name, until])).toEqual([
    ['Blue on thief, from ward 0', '2395-03-01T18:10:15Z'],
  ])
})

test('T1: an empowered inflict goes off as the scene begins', () => {
  const campaign = begun([{ phrase: 'inflict blue', on: 'thief' }], {}, 1)
  expect([statesIn(campaign), sceneIn(campaign).hits.length]).toEqual([['spent'], 1])
})

test("W11: empowering costs an activation and the phrase's P.P.E., and a protection runs from then", () => {
  const drawn = { phrase: 'protection-from fire power', state: 'drawn' }
  const after = onSite(empowerAt, 0)(begun([drawn, drawn]))
  expect(who(after, 'quill')).toMatchObject({ current: 23, activationsUsed: 1 })
  expect(logOf(after).at(-1)).toBe('quill empowers ward 0 for 7 P.P.E., with 0 activations left today.')
  expect(endingsIn(after).map(({ at }) => at)).toEqual([Date.parse('2395-03-01T18:40Z')])
  expect(() => onSite(empowerAt, 1)(after)).toThrow('no activations left')
  expect(() => onSite(empowerAt, 0)(begun([drawn], { current: 6 }))).toThrow('1 P.P.E. short')
})

test('a move stops at the first roll that has not been typed, and takes only what those dice can show', () => {
  expect(() => touched(begun([{ phrase: 'sound-alarm' }]))).toThrow(RollWanted)
  let wanted
  try {
    typedRoller([])('The length', '1D4x10+15')
  } catch (thrown) {
    wanted = thrown
  }
  expect(wanted.read(' 35 ')).toBe(35)
  expect(wanted.read('3')).toBe(45)
  for (const text of ['', '5', '2.5', '30', '65', 'four'])
    expect(() => wanted.read(text)).toThrow('from 25 to 55, in steps of 10')
})

test('a script is offered a round at a time, holding on included', () => {
  const site = {
    steps: [
      { touches: 'door', times: 2 },
      { touches: 'chest', times: 1 },
    ],
    scripts: [],
  }
  expect([0, 1, 2, 3].map((scripted) => nextScripted({ scripted }, site)?.touches)).toEqual([
    'door',
    'door',
    'chest',
    undefined,
  ])
})

test("W4, W12: a ward follows its maker's level until he empowers it in play", () => {
  const drawn = begun([{ phrase: 'protection-by-infliction fire', state: 'drawn' }])
  const [before, after] = [drawn, onSite(empowerAt, 0)(drawn)].map((campaign) => siteIn(campaign).wards[0])
  expect([before.level, after.level]).toEqual([undefined, drawn.characters.byId.get(before.maker).level])
})

test('T4: a toucher stays on the floor of what he touched', () => {
  const things = [
    { id: 'door', kind: 'place', floor: 'crypt' },
    { id: 'thief', kind: 'creature' },
  ]
  const floors = [{ id: 'nave' }, { id: 'crypt', heightFeet: -15 }]
  const campaign = campaignWith({ ...AT_NOON, sites: [{ id: 'vault', floors, things }] })
  expect(siteIn(touched(played(campaign, beginSite(siteIn(campaign))))).things[1].floor).toBe('crypt')
})
