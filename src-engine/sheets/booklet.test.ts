import { expect, test } from 'vitest'
import { applyEdit, patched } from '../campaign/edits/edit'
import { remove } from '../campaign/edits/records'
import { readCampaign, writeCampaign } from '../campaign/file/campaign-file'
import { campaignWith } from '../testing/campaigns'
import { listsFor } from '../testing/rituals'
import { addChapter, chaptersOf, chaptersToAdd, moveChapter, removeChapter } from './booklet'

// A site may have a ritual's id.
const SITES = [
  {
    id: 'rite',
    name: 'Crypt',
    things: [{ id: 'door', kind: 'place' }],
    wards: [{ id: 'bell', phrase: 'sound', on: 'door' }],
  },
  { id: 'camp', name: 'Camp' },
]
const withChapters = (...chapters) =>
  campaignWith({ ...listsFor({ name: 'Vigil' }), sites: SITES, booklets: [{ id: 'eve', chapters }] })
const eveIn = (campaign) => campaign.booklets.byId.get('eve')
const titlesIn = (campaign) => chaptersOf(campaign, eveIn(campaign)).map(({ title }) => title)

test("a chapter goes by its ritual's or its site's name, or by the GM's title", () => {
  const campaign = withChapters({ site: 'rite' }, { ritual: 'rite' }, { title: 'Supper' }, {})
  expect(chaptersOf(campaign, eveIn(campaign))).toMatchObject([
    { kind: 'site', title: 'Crypt', summary: '1 ward' },
    { kind: 'ritual', title: 'Vigil', summary: 'gate, led by lead' },
    { kind: 'notes', title: 'Supper' },
    { kind: 'notes', title: 'Notes' },
  ])
})

test('what a booklet lacks can be added, and its chapters moved and taken out', () => {
  let campaign = withChapters({ site: 'rite' })
  const after = (edit) => titlesIn((campaign = applyEdit(campaign, edit).campaign))
  const [vigil, camp, ...others] = chaptersToAdd(campaign, eveIn(campaign))
  expect(others).toEqual([])
  expect(after(addChapter(eveIn(campaign), camp))).toEqual(['Crypt', 'Camp'])
  expect(after(addChapter(eveIn(campaign), vigil))).toEqual(['Crypt', 'Camp', 'Vigil'])
  expect(after(moveChapter(eveIn(campaign), 0, 2))).toEqual(['Camp', 'Vigil', 'Crypt'])
  expect(after(moveChapter(eveIn(campaign), 1, 0))).toEqual(['Vigil', 'Camp', 'Crypt'])
  expect(after(removeChapter(eveIn(campaign), 1))).toEqual(['Vigil', 'Crypt'])
  expect(eveIn(readCampaign(writeCampaign(campaign)))).toEqual(eveIn(campaign))
})

test.each([
  ['sites', { ritual: 'rite' }, { site: 'rite' }, 'Crypt'],
  ['rituals', { site: 'rite' }, { ritual: 'rite' }, 'Vigil'],
])("deleting one of the %s takes its chapter out, but for the GM's notes on it", (list, kept, gone, title) => {
  const before = withChapters(gone, kept, { ...gone, notes: 'At dusk.' })
  const { campaign, inverse } = applyEdit(before, remove(before, list, 'rite'))
  expect(eveIn(campaign).chapters).toEqual([
    { ...kept, notes: '' },
    { title, notes: 'At dusk.' },
  ])
  expect(eveIn(patched(campaign, inverse))).toEqual(eveIn(before))
})

test('a chapter that names nothing in the file, or two things, is refused', () => {
  expect(() => withChapters({ site: 'crypt' })).toThrow('booklets[0].chapters[0].site is "crypt"')
  expect(() => withChapters({ site: 'camp', ritual: 'rite' })).toThrow('must not have both a ritual and a site')
})
