import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { rowsOf } from '../campaign/table'
import { campaignWith } from '../testing/campaigns'
import { DOOR, setupIn } from '../testing/sites'
import { dropOnSite } from './drops'
import { setTrueName, spareGuards } from './edits/sparing'
import { problemsIn } from './problems/problems'

const PEOPLE = [
  { id: 'nessa', name: 'Nessa', trueName: 'Nessa Vale', group: 'Party' },
  { id: 'brand', name: 'Brand', group: 'party' },
  { id: 'tam', name: 'Tam', group: 'Cult' },
  { id: 'hermit', name: 'Hermit' },
]
const EVERYONE = [DOOR, ...PEOPLE.map(({ id }) => ({ id, character: id }))]
const BLAST = { id: 'blast', phrase: 'PBI fire AoE', on: 'door' }
const campaignOf = (site) => campaignWith({ characters: PEOPLE, sites: [{ id: 'site', things: EVERYONE, ...site }] })

test.each([
  ["an enemy's", { group: 'Cult' }, 'intruder intruder guard guard'],
  ["the party's", { group: 'Party' }, 'guard guard intruder guard'],
  ["nobody's", {}, 'intruder intruder guard guard'],
  ['warded by one of the party', { wards: [{ ...BLAST, maker: 'brand' }] }, 'guard guard intruder guard'],
  ['warded for hire', { group: 'Cult', wards: [{ ...BLAST, maker: 'brand' }] }, 'intruder guard guard guard'],
  ['given a traitor', { group: 'Cult', things: [DOOR, { ...EVERYONE[1], role: 'guard' }] }, 'guard'],
])('C8: in a site that is %s, each takes the side of his group', (_, site, roles) => {
  const [, ...creatures] = setupIn(campaignOf(site)).things
  expect(creatures.map(({ role }) => role).join(' ')).toBe(roles)
})

test("the party, dropped in an enemy's blast, come as intruders whom nobody would spare", () => {
  const campaign = campaignOf({ group: 'Cult', things: [DOOR], wards: [BLAST] })
  const drag = { kind: 'people', people: rowsOf(campaign.characters).slice(0, 2) }
  const { caption, edit } = dropOnSite(campaign, setupIn(campaign), drag, { at: [5, 0] })
  expect(caption).toBe('Nessa and Brand, as intruders')

  const after = applyEdit(campaign, edit).campaign
  const setup = setupIn(after)
  expect(setup.things.map(({ name, at }) => `${name} ${at}`)).toEqual(['Door 0,0', 'Nessa 5,0', 'Brand 20,0'])
  expect([problemsIn(setup), spareGuards(setup).named]).toEqual([[], []])
  expect(dropOnSite(after, setup, drag, { at: [5, 0] })).toEqual({ caption: 'They are all here already' })
})

test.each([
  ['guard', 'Cult'],
  ['intruder', undefined],
])("C8: a new %s who is given a true name joins the site's group only if he is on its side", (role, group) => {
  const campaign = campaignOf({ group: 'Cult', things: [{ id: 'mule', kind: 'creature', role }] })
  const { characters } = applyEdit(campaign, setTrueName('site', 'mule', 'Old Grey')).campaign
  expect(characters.byId.get('mule').group).toBe(group)
})
