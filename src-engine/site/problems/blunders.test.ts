import { describe, expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { handoutOf } from '../../sheets/handout'
import { campaignWith } from '../../testing/campaigns'
import { ANN, BO, campaignOfSite, DOOR, MAKER, setupIn, setupOf } from '../../testing/sites'
import { blundersIn } from './blunders'
import { problemsIn } from './problems'
import { setTrueName, spareGuards } from '../edits/sparing'

const near = (thing, role) => ({ ...thing, role, at: [10, 0] })
const item = (role, carriedBy) => ({ id: 'item', kind: 'item', role, carriedBy })
const onItem = (phrase, more) => [{ phrase, on: 'item', ...more }]
const THIEF = { id: 'thief', kind: 'creature', role: 'intruder', at: [10, 0] }

/** For each blunder: a site that has it, words from its warning, and changes to the site that each make it no blunder. */
const BLUNDERS = {
  'a weapon that a parry sets off': {
    site: { things: [item('weapon')], wards: onItem('PBI fire') },
    words: 'A parry, armor or the scabbard',
    innocent: [
      { wards: onItem('PBI charm') },
      { wards: onItem('inflict green') },
      { wards: onItem('PBI fire only "Bo Tam"') },
      { wards: onItem('PBI fire', { state: 'spent' }) },
      { things: [item('chest')] },
    ],
  },
  'an alarm on a weapon': {
    site: { things: [item('weapon')], wards: onItem('sound-alarm') },
    words: 'A parry',
    innocent: [{ wards: onItem('magic-alarm') }],
  },
  'a wielder who is not named': {
    site: { things: [ANN, item('weapon', 'ann')], wards: onItem('PBI sleep') },
    words: 'Ann carries item and is not named',
    innocent: [{ wards: onItem('PBI sleep "ann rook"') }, { things: [MAKER, item('weapon', 'maker')] }],
  },
  'a guard with no true name inside a blast': {
    site: { things: [DOOR, near({ id: 'Mule', kind: 'creature' }, 'guard')], wards: ['PBI charm AoE'] },
    words: 'Mule is inside the area',
    innocent: [{ wards: [{ phrase: 'PBI charm AoE', exempt: ['Mule'] }] }],
  },
  'a guard inside a blast': {
    site: { things: [DOOR, near(ANN, 'guard')], wards: ['PBI charm AoE'] },
    words: 'Ann is inside the area',
    innocent: [
      { wards: ['PBI charm'] },
      { wards: [{ phrase: 'PBI charm AoE', exempt: ['ann'] }] },
      { things: [DOOR, ANN] },
      { things: [DOOR, near(ANN, 'intruder')] },
      { things: [DOOR, { ...near(ANN, 'guard'), intelligent: false }] },
    ],
  },
  'a guard who is not in the roster': {
    site: { things: [DOOR, near({ id: 'sentry', kind: 'creature' })], wards: ['silent-alarm AoE'] },
    words: 'sentry stands inside',
    innocent: [{ steps: [{ by: ['sentry'], touches: 'door' }] }],
  },
  "the maker's own gear": {
    site: { things: [MAKER, item('gear', 'maker')], wards: onItem('PBI fire') },
    words: 'a staff, clothes or the ground in a fall',
    innocent: [
      { wards: onItem('PBI sleep') },
      { wards: onItem('PBI fire', { state: 'drawn' }) },
      { things: [MAKER, item('gear')] },
    ],
  },
  "the maker's own skin": {
    site: { things: [MAKER], wards: [{ phrase: 'PBI energy', on: 'maker' }] },
    words: 'in a fall',
    innocent: [{ wards: [{ phrase: 'inflict energy', on: 'maker' }] }],
  },
  'sleepers inside an alarm': {
    site: { things: [DOOR, near(ANN, 'sleeper'), near(BO, 'sleeper')], wards: ['sound-alarm AoE'] },
    words: 'Ann and Bo sleep inside',
    innocent: [{ wards: ['sound-alarm'] }, { things: [DOOR, near(MAKER, 'sleeper'), { ...ANN, role: 'sleeper' }] }],
  },
  'protection on armor': {
    site: { things: [ANN, item('armor', 'ann')], wards: onItem('protection-from fire') },
    words: 'and not Ann inside it',
    innocent: [
      { things: [ANN, item('gear', 'ann')] },
      { wards: [...onItem('protection-from fire'), { phrase: 'protection-from fire', on: 'ann' }] },
    ],
  },
  'an empty trigger': {
    site: { wards: ['trigger'] },
    words: 'nothing attached',
    innocent: [{ wards: ['magic-alarm'] }, { wards: [{ phrase: 'trigger', fires: 'w1' }, 'PBI fire'] }],
  },
  'an empty trigger beside a loose ward': {
    site: { wards: ['trigger', 'inflict fire'] },
    words: 'nothing attached',
    innocent: [],
  },
  'a protection that lapses': {
    site: { wards: ['protection-from undead'] },
    words: 'lapses after 30 min, with 7 h 30 min of the night',
    innocent: [{ nightHours: 0.5 }, { fightRounds: 10 }, { wards: [{ phrase: 'protection-from undead', on: 'ann' }] }],
  },
  'a readable true name': {
    site: { things: [DOOR, THIEF, ANN], wards: ['PBI sleep "Ann Rook"'] },
    words: 'can read a true name',
    innocent: [
      { things: [DOOR, ANN] },
      { things: [DOOR, { ...THIEF, intelligent: false }] },
      { things: [DOOR, { ...ANN, role: 'intruder' }] },
      { wards: ['PBI sleep "Nobody"'] },
    ],
  },
  'true names on several wards': {
    site: { things: [DOOR, THIEF, ANN], wards: ['PBI sleep "Ann Rook"', 'sound-alarm only "Ann Rook"'] },
    words: 'can read a true name on w0 and w1',
    innocent: [{ things: [{ ...DOOR, hidden: true }, THIEF, ANN] }],
  },
  'too much drawing for a fight': {
    site: { fightRounds: 4, wards: ['PBI fire power', 'PBI sleep'] },
    words: 'Quill needs 5 melee rounds to draw 2 wards, and the fight allows 4',
    innocent: [
      { fightRounds: 5 },
      { fightRounds: undefined },
      { wards: ['PBI fire power', { phrase: 'PBI sleep', maker: 'bo' }] },
    ],
  },
}

describe.each(Object.entries(BLUNDERS))('T7: %s', (_, { site, words, innocent }) => {
  test('is warned of, and only where it applies', () => {
    expect(blundersIn(setupOf(site))).toMatchObject([{ rule: 'T7', message: expect.stringContaining(words) }])
    for (const change of innocent) expect(blundersIn(setupOf({ ...site, ...change }))).toEqual([])
  })

  test('is gone after its fix, which breaks no rule', () => {
    const campaign = campaignOfSite(site)
    const fixed = applyEdit(campaign, blundersIn(setupIn(campaign))[0].fix.edit()).campaign
    expect(problemsIn(setupIn(fixed)).filter(({ severity }) => severity !== 'note')).toEqual([])
  })
})

test('each error of a ward among others has a fix that leaves none', () => {
  let campaign = campaignOfSite({
    wards: ['PBI fire 1', 'PBI fire 2', 'PBI fire 1', { phrase: 'sound-alarm', fires: 'w4' }, 'PBI cold'],
  })
  const labels = []
  for (let problem; (problem = problemsIn(setupIn(campaign))[0]) && labels.length < 5; labels.push(problem.fix.label)) {
    campaign = applyEdit(campaign, problem.fix.edit()).campaign
  }
  expect(labels).toEqual(['Make it number 3', 'Detach it'])
})

test('sparing the guards names each friend on each ward that could catch him, which stays empowered (W12)', () => {
  const mule = { id: 'Mule', kind: 'creature', intelligent: false }
  const wards = ['PBI charm', 'inflict fire AoE "Ann Rook"', 'inflict fire', { phrase: 'PBI fire', state: 'spent' }]
  const campaign = campaignOfSite({ things: [DOOR, ANN, MAKER, mule, { ...BO, role: 'intruder' }], wards })
  const spared = applyEdit(campaign, spareGuards(setupIn(campaign))).campaign
  expect(setupIn(spared).site.wards.map(({ phrase, state }) => `${state} ${phrase}`)).toEqual([
    'empowered protection-by-infliction charm except "Ann Rook"',
    'empowered inflict fire AoE "Ann Rook"',
    'empowered inflict fire',
    'spent PBI fire',
  ])
  expect(spareGuards(setupIn(spared)).wards).toEqual([])
})

describe('one of the party who has no true name on record', () => {
  const things = [
    { id: 'tent', playerName: "Brand's tent", kind: 'place' },
    { id: 'brand', character: 'brand' },
    { id: 'mule', name: 'Mule', kind: 'creature' },
    { id: 'axe', kind: 'item', carriedBy: 'brand' },
  ]
  const wards = [
    { id: 'blast', on: 'tent', phrase: 'PBI sleep AoE' },
    { id: 'haft', on: 'axe', phrase: 'PBI sleep' },
  ]
  const camp = campaignWith({ characters: [{ id: 'brand', name: 'Brand' }], sites: [{ id: 'site', things, wards }] })

  test('is given none by sparing the guards, and is only exempted from areas', () => {
    const sparing = spareGuards(setupIn(camp))
    const spared = applyEdit(camp, sparing).campaign
    expect(spared.characters).toBe(camp.characters)
    expect(handoutOf(spared, { sites: ['site'], hasLibrary: false })[0].things[0].name).toBe("Brand's tent")
    expect(sparing.nameless.map(({ name }) => name)).toEqual(['Brand', 'Mule'])
    expect(setupIn(spared).site.wards).toMatchObject([
      { phrase: 'PBI sleep AoE', state: 'empowered', exempt: ['brand', 'mule'] },
      { phrase: 'PBI sleep', exempt: [] },
    ])
  })

  test('is given none by a fix', () => {
    expect(blundersIn(setupIn(camp)).map(({ message, fix }) => fix?.label ?? message)).toEqual([
      'Exempt Brand and Mule',
      expect.stringContaining('Give Brand a true name first.'),
    ])
  })

  test('is named once the GM gives him one, which puts him in the roster', () => {
    const edits = [setTrueName('site', 'brand', 'Ember'), setTrueName('site', 'mule', 'Old Grey')]
    const named = edits.reduce((now, edit) => applyEdit(now, edit).campaign, camp)
    const spared = applyEdit(named, spareGuards(setupIn(named))).campaign
    expect(spared.characters.byId.get('mule')).toMatchObject({ name: 'Mule', trueName: 'Old Grey' })
    expect(setupIn(spared).site.wards[1].phrase).toBe('protection-by-infliction sleep except "Ember" "Old Grey"')
  })
})
