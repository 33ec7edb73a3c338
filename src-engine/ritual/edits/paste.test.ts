import { expect, test } from 'vitest'
import { clip as clipStands, readClipping } from './clipping'
import { applyEdit } from '../../campaign/edits/edit'
import { writeCampaign } from '../../campaign/file/campaign-file'
import { rowsOf } from '../../campaign/table'
import { campaignWith } from '../../testing/campaigns'
import { campaignFor, folk, gives, joins, mage, riteIn, setupIn, verdictIn } from '../../testing/rituals'
import { tokensIn } from '../tokens'
import { paste } from './paste'

const PEOPLE = [mage('relay', 50, { level: 6 }), folk('ann', 9), folk('mob', 3, { count: 10 })]
const source = campaignFor({
  people: PEOPLE,
  fetishes: [{ id: 'bone', capacity: 20, stored: 20, locks: [{ by: 'relay', dc: 20 }] }],
  links: [joins('relay'), gives('ann', 'relay', { pledge: 4 }), gives('bone', 'relay'), joins('mob', { count: 4 })],
})

/** By way of the text that goes on the clipboard. */
function clipFrom(campaign, ...ids) {
  const tokens = tokensIn(setupIn(campaign)).filter((token) => ids.includes(token.source.record.id))
  return readClipping(writeCampaign(clipStands(campaign, riteIn(campaign), tokens)))
}
const clip = (...ids) => clipFrom(source, ...ids)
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

const RAVEN = mage('raven', 50, { name: 'Raven', level: 6, trueName: 'Corvin Ash', notes: 'A traitor.' })
const rookery = campaignFor({ people: [RAVEN, folk('ann', 9)], links: [joins('raven'), gives('ann', 'raven')] })
const FEATHER = { id: 'raven', name: 'Raven', capacity: 5 }

test('a fetish is not taken for the mage whose name and id it has', () => {
  const donorAlone = pasted(campaignFor({ fetishes: [FEATHER], links: [joins('raven')] }), clipFrom(rookery, 'ann'))
  expect([linksOf(donorAlone), riteIn(donorAlone).present]).toEqual([['raven>ritual'], ['ann']])

  const both = pasted(campaignFor({ fetishes: [FEATHER] }), clipFrom(rookery, 'raven', 'ann'))
  expect(linksOf(both)).toEqual(['raven-2>ritual', 'ann>raven-2'])
  expect(both.characters.byId.get('raven-2')).toMatchObject({ name: 'Raven 2', trueName: 'Corvin Ash' })
})

test('a donor gives to the mage of that name, and not to whoever has his id', () => {
  const people = [mage('raven', 9, { name: 'Crow' }), mage('bird', 9, { name: 'raven' })]
  const after = pasted(campaignFor({ people, links: [joins('raven'), joins('bird')] }), clipFrom(rookery, 'ann'))
  expect(linksOf(after).at(-1)).toBe('ann>bird')
})

test('one who gave to the leader gives to the leader here', () => {
  const there = campaignFor({ people: [folk('ann', 9)], links: [gives('ann', 'lead')] })
  const after = pasted(campaignFor({ people: [mage('boss', 9)], leader: 'boss' }), clipFrom(there, 'ann'))
  expect(linksOf(after)).toEqual(['ann>boss'])
})

test('a lock is not handed to whoever has its owner’s id', () => {
  const after = pasted(campaignFor({ people: [mage('relay', 9, { name: 'Stranger' })] }), clip('bone'))
  expect(after.fetishes.byId.get('bone').locks).toEqual([{ dc: 20 }])
})

test('a mage keeps the spells that are here by name, and gains none by its id', () => {
  const spells = (names) => Object.entries(names).map(([id, name]) => ({ id, name, level: 1, cost: 1 }))
  const there = campaignWith({
    spells: spells({ a: 'Hex', b: 'Brine', c: 'Blight' }),
    characters: [mage('ilse', 9, { knows: ['a', 'b'] })],
    rituals: [{ id: 'rite', leader: 'ilse' }],
  })
  const here = campaignWith({ spells: spells({ a: 'Heal', b: 'Blight', z: 'hex' }), rituals: [{ id: 'rite' }] })
  expect(pasted(here, clipFrom(there, 'ilse')).characters.byId.get('ilse').knows).toEqual(['z'])
})

test('a clipping holds only the name of a receiver who was not copied', () => {
  const clipping = clipFrom(rookery, 'ann')
  expect(rowsOf(clipping.characters).map(({ name }) => name)).toEqual(['ann', 'Raven'])
  expect(writeCampaign(clipping)).not.toMatch(/Corvin|traitor/)
})

test.each([
  ['', 'There are no tokens on the clipboard.'],
  ['{"format": "leyw', 'The tokens on the clipboard cannot be pasted: line 1'],
  ['{"format": "leywright", "version": 999}', 'a newer Leywright'],
  ['{"format": "leywright", "version": 1}', 'they are not from one ritual'],
])('the clipping %j is refused in words', (text, message) => {
  expect(() => readClipping(text)).toThrow(message)
})
