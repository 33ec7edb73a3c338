import { expect, test } from 'vitest'
import { standsIn } from '../../ritual/links/stands'
import { campaignFor, folk, gives, joins, mage, riteIn, setupIn, verdictIn } from '../../testing/rituals'
import { applyEdit } from './edit'
import { paste } from './paste'

const PEOPLE = [mage('relay', 50, { level: 6 }), folk('ann', 9), folk('mob', 3, { count: 10 })]
const source = campaignFor({
  people: PEOPLE,
  fetishes: [{ id: 'bone', capacity: 20, stored: 20, locks: [{ by: 'relay', dc: 20 }] }],
  links: [joins('relay'), gives('ann', 'relay', { pledge: 4 }), gives('bone', 'relay'), joins('mob', { count: 4 })],
})

const clip = (...ids) => ({
  stands: standsIn(setupIn(source)).filter((stand) => ids.includes(stand.source.record.id)),
  leader: 'lead',
})
const pasted = (campaign, clipping) => applyEdit(campaign, paste(campaign, 'rite', clipping)).campaign
const linksOf = (campaign) => riteIn(campaign).links.map(({ from, to, count }) => `${from}${count ?? ''}>${to}`)

test('a pyramid pasted into its own ritual is a second pyramid, with its pledges and its lock', () => {
  const after = pasted(source, clip('relay', 'ann', 'bone'))
  expect(linksOf(after).slice(4)).toEqual(['relay-2>ritual', 'ann-2>relay-2', 'bone-2>relay-2'])
  // The leader's 100, the mob's 12, and twice 50 + 4 + 20.
  expect(verdictIn(after).available.value).toBe(260)
})

test('one who is free to join comes as himself', () => {
  const after = pasted(campaignFor({ people: PEOPLE }), clip('relay', 'ann'))
  expect(linksOf(after)).toEqual(['relay>ritual', 'ann>relay'])
  expect(after.characters.order).toHaveLength(4)
})

test('a crowd gives its idle heads first, and is copied once they run out', () => {
  const once = pasted(source, clip('mob'))
  expect(linksOf(once).at(-1)).toBe('mob8>ritual')
  const twice = pasted(once, clip('mob'))
  expect(linksOf(twice).at(-1)).toBe('mob-2>ritual')
  expect(twice.characters.byId.get('mob-2').count).toBe(4)
})

test('in another campaign, a donor whose mage is absent stands aside, and his lock is a stranger’s', () => {
  const after = pasted(campaignFor({}), clip('bone'))
  expect(riteIn(after)).toMatchObject({ links: [], present: ['bone'] })
  expect(after.fetishes.byId.get('bone').locks).toEqual([{ dc: 20 }])
})
