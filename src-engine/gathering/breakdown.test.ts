// How much passes through each mage. The leader's own 100 is in every figure for what is available.
import { describe, expect, test } from 'vitest'
import { cited } from '../testing/campaigns'
import { chanceFor, folk, gives, joins, mage, outcomeOf, SLAIN, verdictFor } from '../testing/rituals'

describe('G6: pledge and room', () => {
  const relaying = (fields, pledge, offered, rules) =>
    verdictFor({
      people: [mage('relay', 50, fields), folk('ann', offered)],
      links: [joins('relay', { pledge }), gives('ann', 'relay')],
      rules,
    })

  test.each([
    ['passes on all that fits', {}, undefined, 50, {}, 100, 0],
    ['strands what does not', {}, undefined, 51, {}, 100, 1],
    ['loses room to what he keeps back', {}, 20, 80, {}, 70, 30],
    ['gives only his pledge of his own', {}, 20, 5, {}, 25, 0],
    ['cannot pledge more than he holds', { current: 10 }, 40, 5, {}, 15, 0],
    ['has the same room when spent', { current: 10 }, undefined, 200, {}, 100, 110],
    ['has none when full and pledging nothing', { current: 100 }, 0, 30, {}, 0, 30],
    ['has more under a higher overcharge', {}, undefined, 200, { overcharge: 3 }, 150, 100],
    ['has no limit when mages refill', {}, 20, 900, { magesRefill: true }, 920, 0],
  ])('a mage of pool 50 %s', (_, fields, pledge, offered, rules, passes, stranded) => {
    const { mages, available, links } = relaying(fields, pledge, offered, rules)
    expect(mages.get('relay')).toMatchObject({ passes: { value: passes }, stranded })
    expect([available.value, links[0].carries]).toEqual([100 + passes, passes])
  })

  test('stranded energy comes with the offer to let mages refill', () => {
    expect(relaying({}, undefined, 80).problems).toMatchObject([
      { rule: 'G6', message: expect.stringContaining('30'), fix: { label: 'Let mages refill (changes a house rule)' } },
    ])
  })

  test("the leader's room limits his donors, but not the participants", () => {
    const people = [folk('ann', 500)]
    expect(outcomeOf({ people, links: [gives('ann', 'lead')] })).toEqual([200])
    expect(outcomeOf({ people, links: [gives('ann', 'lead'), joins('lead', { pledge: 30 })] })).toEqual([130])
    expect(outcomeOf({ people, links: [joins('ann')] })).toEqual([600])
  })

  test('the narrowest mage in a chain sets what it carries', () => {
    const people = [mage('top', 40), mage('neck', 10), mage('base', 90)]
    const { links } = verdictFor({ people, links: [joins('top'), gives('neck', 'top'), gives('base', 'neck')] })
    expect(links.map(({ carries }) => carries)).toEqual([60, 20, 90])
  })

  test('a mage with donors and no link onward brings nothing, with a warning', () => {
    const { available, problems } = verdictFor({
      people: [mage('relay', 50), folk('ann', 9)],
      links: [gives('ann', 'relay')],
    })
    expect([available.value, cited(problems)]).toEqual([100, ['warning G3']])
  })
})

describe('P7: a death', () => {
  test.each([
    [20, 60],
    [50, 50],
    [70, 30],
    [100, 0],
  ])('of a victim who holds 30, a mage of pool 50 who holds %d harvests %d', (current, harvest) => {
    const links = [joins('lead', { pledge: 0 }), gives('victim', 'lead', SLAIN)]
    expect(outcomeOf({ lead: { ppe: 50, current }, people: [folk('victim', 30)], links })).toEqual([harvest])
  })

  test('it releases twice what the victim holds now, and none of what he was granted', () => {
    const granted = { patron: 'Set', ppe: 1000 }
    const people = [folk('victim', 30, { current: 4, granted })]
    expect(outcomeOf({ lead: { granted }, people, links: [joins('victim', SLAIN)] })).toEqual([1108])
  })
})

describe('P4, G7: granted P.P.E.', () => {
  const serving = (patron, ppe) => ({ granted: patron && { patron, ppe } })

  // The leader is full at 200 whatever happens, so the rest is the grants: his 1, the relay's 20 and Ann's 300.
  test.each([
    ['Set', 'Set', 'Set', 521],
    ['Set', 'Set', 'Ra', 221],
    ['Set', 'Ra', 'Set', 201],
    ['Set', undefined, 'Set', 201],
    ['Ra', 'Set', 'Set', 201],
    [undefined, 'Set', 'Set', 200],
  ])('a leader of %s, a relay of %s and a donor of %s come to %d', (ofLead, ofRelay, ofAnn, available) => {
    const people = [mage('relay', 100, serving(ofRelay, 20)), folk('ann', 100, serving(ofAnn, 300))]
    const links = [gives('relay', 'lead'), gives('ann', 'relay')]
    expect(outcomeOf({ lead: serving(ofLead, 1), people, links })).toEqual([available])
  })

  test.each([
    ["a participant's counts, whatever he pledges", {}, joins('ann', { pledge: 0 }), [130]],
    ["each head's counts", { count: 3 }, joins('ann'), [205]],
    ["a forced donor's counts like anyone's", { willing: false }, gives('ann', 'lead'), [135]],
    ['a broken link carries none', { willing: false }, joins('ann'), [100, 'G4']],
  ])('%s', (_, fields, link, outcome) => {
    const lead = { ...serving('Set', 0), arts: { force: true } }
    const people = [folk('ann', 5, { ...serving('Set', 30), ...fields })]
    expect(outcomeOf({ lead, people, links: [link] })).toEqual(outcome)
  })
})

describe('G5: the time to gather', () => {
  test('a level 10 master with four level 4 relays has 8 at the base, and takes 18 seconds', () => {
    const relays = ['a', 'b', 'c', 'd']
    const { links, mages, gatheringTime, problems } = verdictFor({
      lead: { level: 10 },
      people: [...relays.map((id) => mage(id, 10, { level: 4 })), folk('mob', 1, { count: 8 })],
      links: [...relays.map((id) => gives('mob', id, { count: 2 })), ...relays.map((id) => gives(id, 'lead'))],
    })
    expect(links.map(({ giving }) => giving)).toEqual([2, 2, 2, 2, 1, 1, 1, 1])
    expect([...mages.values()].map(({ freeSlots }) => freeSlots)).toEqual([0, 0, 0, 0, 0])
    expect([gatheringTime.value, problems]).toEqual([18, []])
  })

  test.each([
    ['participants take no time', [joins('mob'), joins('a')], 0],
    ['a fetish is drawn as a free action', [gives('gem', 'lead')], 0],
    ['a harvest takes a half action', [gives('b', 'lead', SLAIN)], 3],
    ['heads without a slot take none', [gives('mob', 'lead')], 3],
    ['the slower of two branches sets the pace', [joins('a'), gives('mob', 'a', { count: 3 }), gives('b', 'lead')], 9],
    ['each tier waits for the one below', [gives('a', 'lead'), gives('b', 'a'), gives('mob', 'b', { count: 2 })], 12],
  ])('%s', (_, links, seconds) => {
    const people = [mage('a', 10, { level: 9 }), mage('b', 10, { level: 9 }), folk('mob', 1, { count: 5 })]
    expect(verdictFor({ people, fetishes: [{ id: 'gem', capacity: 5 }], links }).gatheringTime.value).toBe(seconds)
  })
})

test.each([
  [9, 295],
  [0, 25],
])("G7, G9: a crowd's granted pools of %d bring their odd points too", (ppe, brought) => {
  const granted = { patron: 'Set', ppe, size: 10, odd: { over: ppe, heads: 25 } }
  const scene = {
    lead: { granted: { patron: 'Set' } },
    gate: { cost: 100 + brought },
    people: [folk('mob', 0, { count: 30, granted })],
    links: [joins('mob')],
  }
  expect(verdictFor(scene).available.value).toBe(100 + brought)
  expect(chanceFor({ ...scene, threats: [{ round: 0, chance: 0.25, remove: 'mob', count: 7 }] })).toBe(0.75)
})
