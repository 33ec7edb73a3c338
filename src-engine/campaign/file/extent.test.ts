import { expect, onTestFinished, test, vi } from 'vitest'
import { campaignWith } from '../../testing/campaigns'
import { applyEdit } from '../edits/edit'
import { change, create } from '../edits/records'
import { LIMITS } from '../../base/fields'
import { readCampaign, writeCampaign } from './campaign-file'

const valuesIn = (value) =>
  typeof value === 'object' ? Object.values(value).reduce((sum, inner) => sum + valuesIn(inner), 1) : 1

test('an edit is refused at the very value past which its file would not open', () => {
  const before = campaignWith({ spells: [{ id: 'gate', level: 1, cost: 1 }], characters: [{ id: 'ann', knows: [] }] })
  const learning = (count) => change('characters', 'ann', '', (ann) => (ann.knows = Array(count).fill('gate')))
  const room = 500 - valuesIn(JSON.parse(writeCampaign(before)))
  // The real limit takes ten seconds to reach.
  vi.spyOn(LIMITS, 'values', 'get').mockReturnValue(500)
  onTestFinished(() => vi.restoreAllMocks())

  const text = writeCampaign(applyEdit(before, learning(room)).campaign)
  expect(readCampaign(text).characters.byId.get('ann').knows).toHaveLength(room)
  expect(() => readCampaign(text.replace('"knows": [', '"knows": ["gate",'))).toThrow('too many values')
  expect(() => applyEdit(before, learning(room + 1))).toThrow('the limit is 500 values')
  // A short file, until its defaults are filled in.
  expect(() => campaignWith({ characters: Array.from({ length: 20 }, (_, i) => ({ id: `${i}` })) })).toThrow(
    '500 values',
  )
})

test('notes that are each within their limit cannot add up to more than a file holds', () => {
  const notes = 'n'.repeat(20_000)
  const props = (length) => Array.from({ length }, (_, i) => ({ id: `${i}`, notes }))
  const before = campaignWith({ props: props(999) })
  expect(() => applyEdit(before, create(before, 'props', { name: 'Gong', notes }))).toThrow('20,000,000 characters')
  expect(() => campaignWith({ props: props(1000) })).toThrow('20,000,000 characters')
})
