// Which links carry energy. Each row ends with what is available (the leader's own 100 included) and the rules broken.
import { describe, expect, test } from 'vitest'
import { folk, gives, joins, mage, outcomeOf, planFor, SLAIN, verdictFor } from '../testing/rituals'

const people = [
  folk('ann', 10),
  folk('bo', 20),
  folk('cy', 40),
  folk('captive', 5, { willing: false }),
  folk('baby', 2, { age: 'infant' }),
  folk('mob', 3, { count: 10 }),
  folk('host', 1, { count: 41 }),
  folk('kids', '1D6', { age: 'child', count: 10 }),
  mage('coven', 9, { count: 2 }),
  mage('adept', 30),
  mage('seer', 50),
  mage('borg', 60, { implants: { major: 1 } }),
  mage('novice', 30, { arts: { pull: false } }),
]
const props = [{ id: 'circle', ppe: 7 }]
const fetishes = [
  { id: 'gem', capacity: 50, stored: 15 },
  { id: 'skull', capacity: 50, stored: 25, locks: [{ by: 'adept', dc: 20 }] },
]

const check = (_, links, scene, outcome) =>
  expect(outcomeOf({ people, props, fetishes, links, ...scene })).toEqual(outcome)

describe('G1: participants', () => {
  const rules = { participants: false }
  test.each([
    ['anyone willing may join', [joins('ann'), joins('adept')], {}, [140]],
    ['without participants no person joins', [joins('ann')], { rules }, [100, 'G1']],
    ['nor does a thing or a sacrifice', [joins('gem'), joins('bo', SLAIN)], { rules }, [100, 'G1', 'G1']],
    ['energy still goes through mages', [gives('ann', 'lead')], { rules }, [110]],
    ["the leader's own link tokens", [joins('lead', { pledge: 60 })], { rules }, [60]],
  ])('%s', check)
})

describe('G2: places', () => {
  const lead = { channel: 2, ppe: 1 }
  test.each([
    ['the leader takes no place', [joins('lead'), joins('ann'), joins('bo')], { lead }, [31]],
    ['the link listed last is the one refused', [joins('cy'), joins('bo'), joins('ann')], { lead }, [61, 'G2']],
    ['a broken link takes no place', [joins('captive'), joins('ann'), joins('bo')], { lead }, [31, 'G4']],
    [
      'things and sacrifices take none',
      [joins('gem'), joins('captive', SLAIN), joins('ann'), joins('bo')],
      { lead },
      [56],
    ],
    ['there are 20 a level', [joins('host')], { lead: { level: 2 } }, [140, 'G2']],
  ])('%s', check)
})

describe('G3: receivers', () => {
  const artless = { lead: { arts: { pull: false } } }
  test.each([
    ['a non-mage takes nothing', [joins('ann'), gives('bo', 'ann')], {}, [110, 'G3']],
    ['a cut-off mage gives but takes nothing', [joins('borg'), gives('gem', 'borg')], {}, [130, 'G3']],
    ['a donor needs the art of pulling', [joins('novice'), gives('ann', 'novice')], {}, [130, 'G3']],
    ['so does a sacrifice', [gives('ann', 'lead', SLAIN)], artless, [100, 'G3']],
    ['a fetish or prop does not', [gives('gem', 'lead'), gives('circle', 'lead')], artless, [122]],
    ['nor does a link to the ritual', [joins('ann'), joins('bo', SLAIN)], artless, [150]],
    [
      'a cut-off leader takes nothing even there',
      [joins('ann'), joins('gem')],
      { lead: { implants: { minor: 2 } } },
      [50, 'G3', 'G3'],
    ],
    ['every link of a loop is refused', [gives('adept', 'seer'), gives('seer', 'adept')], {}, [100, 'G3', 'G3']],
    ['a mage cannot give to himself', [gives('adept', 'adept')], {}, [100, 'G3']],
    ['a link into a loop is no part of it', [gives('ann', 'adept'), gives('adept', 'adept')], {}, [100, 'G3']],
    ['the leader gives only to the ritual', [gives('lead', 'adept'), gives('adept', 'lead')], {}, [130, 'G3']],
  ])('%s', check)
})

describe('G4: consent', () => {
  const forceful = { lead: { arts: { force: true } } }
  test.each([
    ['the unwilling do not join', [joins('captive')], {}, [100, 'G4']],
    ['nor do they donate', [gives('captive', 'lead')], {}, [100, 'G4']],
    ['nor does an infant', [joins('baby')], {}, [100, 'G4']],
    ['force takes from an unwilling donor', [gives('captive', 'lead')], forceful, [105]],
    ['force takes from an infant', [gives('baby', 'lead')], forceful, [108]],
    ['force makes nobody a participant', [joins('captive')], forceful, [100, 'G4']],
  ])('%s', check)
})

describe('G5: donor slots', () => {
  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [6, 2],
    [7, 3],
    [10, 4],
    [15, 5],
  ])('level %d coordinates %d', (level, slots) => {
    expect(outcomeOf({ lead: { level }, people, links: [gives('mob', 'lead')] })).toEqual([100 + 3 * slots, 'G5'])
  })

  test.each([
    ['the link listed last is the one refused', [gives('ann', 'lead'), gives('cy', 'lead')], {}, [110, 'G5']],
    ['a broken link takes no slot', [gives('captive', 'lead'), gives('cy', 'lead')], {}, [140, 'G4']],
    ['a participant takes no slot', [joins('ann'), gives('cy', 'lead')], {}, [150]],
    [
      'things and sacrifices take none',
      [gives('gem', 'lead'), gives('ann', 'lead', SLAIN), gives('cy', 'lead')],
      {},
      [175],
    ],
  ])('%s', check)
})

describe('G8, F3: sacrifices, fetishes and props', () => {
  test.each([
    ['a sacrifice brings double, consenting or not', [joins('captive', SLAIN), joins('baby', SLAIN)], {}, [126]],
    ['a pledge keeps nothing back from death', [joins('cy', { ...SLAIN, pledge: 1 })], {}, [180]],
    ["a sacrifice's own donors bring nothing", [joins('adept', SLAIN), gives('ann', 'adept')], {}, [160, 'G8']],
    ['an unlocked fetish and a prop bring what they hold', [joins('gem'), joins('circle')], {}, [122]],
    ['a locked fetish gives to the mage who locked it', [joins('adept'), gives('skull', 'adept')], {}, [155]],
    ['it gives nothing to another', [joins('adept'), gives('skull', 'lead')], {}, [130, 'F3']],
    ["linked to the ritual, it needs the leader's lock", [joins('adept'), joins('skull')], {}, [130, 'F3']],
    ["and with the leader's lock it gives", [joins('skull')], { leader: 'adept' }, [55]],
    ['those who are only present bring nothing', [], { present: ['captive', 'ann', 'gem'] }, [100]],
  ])('%s', check)

  test('a locked fetish is shown with the chance to break in', () => {
    const { problems } = verdictFor({ lead: { spellcraft: 8 }, people, fetishes, links: [joins('skull')] })
    expect(problems).toMatchObject([{ rule: 'F3', message: expect.stringContaining('45%') }])
  })
})

describe('G9: crowds', () => {
  test.each([
    ['every head gives', [joins('mob')], {}, [130]],
    ['a pledge is for each head', [joins('mob', { pledge: 2 })], {}, [120]],
    ['the heads that fit give', [joins('mob')], { lead: { channel: 4 } }, [112, 'G2']],
    [
      'a crowd can be split',
      [joins('mob', { count: 6 }), gives('mob', 'lead', { count: 1 }), joins('mob', { ...SLAIN, count: 3 })],
      {},
      [139],
    ],
    ['no head is linked twice', [joins('mob', { count: 8 }), joins('mob', { ...SLAIN, count: 5 })], {}, [136, 'G9']],
    ['nor is one person', [joins('ann'), gives('ann', 'lead')], {}, [110, 'G9']],
    ['a crowd receives nothing, even of mages', [joins('coven'), gives('ann', 'coven')], {}, [118, 'G9']],
    ["each head's average is rounded down", [joins('kids')], {}, [160]],
  ])('%s', check)
})

test('a broken link is kept, with every rule that it breaks', () => {
  const { links, problems } = verdictFor({
    lead: { implants: { major: 1 } },
    rules: { participants: false },
    people,
    links: [joins('captive')],
  })
  expect(links).toEqual([{ giving: 0, carries: 0 }])
  expect(problems.filter(({ link }) => link === 0).map(({ rule }) => rule)).toEqual(['G1', 'G3', 'G4'])
})

test('P3: an overcharge of 1.15 lets a pool of 100 hold 115', () => {
  expect(outcomeOf({ rules: { overcharge: 1.15 }, people: [folk('ann', 99)], links: [gives('ann', 'lead')] })).toEqual([
    115,
  ])
})

test("G3: a loop through a split crowd is found whichever of the crowd's links is listed first", () => {
  const people = [mage('relay', 30), folk('mob', 3, { count: 2 })]
  const split = [gives('mob', 'relay', { count: 1 }), joins('mob', { count: 1 })]
  const outcome = (links) => outcomeOf({ people, links: [...links, gives('relay', 'mob')] }).toSorted()
  expect(outcome(split)).toEqual(outcome(split.toReversed()))
})

test('the dead give nothing, and take no slot', () => {
  const people = [folk('ann', 9, { dead: true }), folk('bo', 7)]
  const { links } = planFor({ people, links: [gives('ann', 'lead'), gives('bo', 'lead')] })
  expect(links.map(({ giving }) => giving)).toEqual([0, 1])
})
