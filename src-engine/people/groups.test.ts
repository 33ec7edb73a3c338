import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { rowsOf } from '../campaign/table'
import { campaignWith } from '../testing/campaigns'
import { groupOfRitual, groupsIn, isOfParty, membersOf, renameGroup, sizesOfGroups } from './groups'

const campaign = campaignWith({
  characters: [
    { id: 'ann', group: 'party' },
    { id: 'bo', group: 'The Choir' },
    { id: 'cy', group: 'the  CHOIR' },
    { id: 'di' },
  ],
  fetishes: [{ id: 'gem', capacity: 5, group: 'the choir' }],
  rituals: [{ id: 'follows', leader: 'bo' }, { id: 'hired', leader: 'bo', group: 'Guild' }, { id: 'leaderless' }],
  sites: [{ id: 'vault', group: 'THE CHOIR' }],
})

const ids = (records) => records.map(({ id }) => id)
const renamed = (from, to) => applyEdit(campaign, renameGroup(from, to)).campaign

test('groups are matched without regard to case, and the party comes first even when it is empty', () => {
  expect(groupsIn(campaign)).toEqual(['Party', 'The Choir', 'Guild'])
  expect(groupsIn(campaignWith({ party: 'Ravens' }))).toEqual(['Ravens'])
})

test('those with no group count as one group, which is not the party', () => {
  expect(ids(membersOf(campaign, 'characters', 'the choir'))).toEqual(['bo', 'cy'])
  expect(ids(membersOf(campaign, 'fetishes', 'The Choir'))).toEqual(['gem'])
  expect(ids(membersOf(campaign, 'characters', undefined))).toEqual(['di'])
  expect(ids(rowsOf(campaign.characters).filter((person) => isOfParty(campaign, person)))).toEqual(['ann'])
})

test("a ritual's group follows its leader's unless it is set", () => {
  const groups = rowsOf(campaign.rituals).map((ritual) => groupOfRitual(campaign, ritual))
  expect(groups).toEqual(['The Choir', 'Guild', undefined])
})

test('renaming a group reaches every spelling in every list, and nothing else', () => {
  const after = renamed('the choir', 'Synod')
  const groups = (list) => rowsOf(after[list]).map(({ group }) => group)
  expect(groups('characters')).toEqual(['party', 'Synod', 'Synod', undefined])
  expect([groups('fetishes'), groups('sites')]).toEqual([['Synod'], ['Synod']])
  expect(groups('rituals')).toEqual([undefined, 'Guild', undefined])
  expect(after.party).toBe('Party')
})

test('the party stays the party when it is renamed', () => {
  const after = renamed('PARTY', 'Ravens')
  expect([after.party, after.characters.byId.get('ann').group]).toEqual(['Ravens', 'Ravens'])
})

test('a group is counted under all its spellings', () => {
  expect(Object.fromEntries(sizesOfGroups(campaign, 'characters'))).toEqual({ party: 1, 'the choir': 2, '': 1 })
})
