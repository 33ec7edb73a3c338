import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { ANN, campaignOfSite, setupIn } from '../testing/sites'
import { duplicate } from '../campaign/edits/records'
import { rowsOf } from '../campaign/table'
import { problemsIn, problemsOfWard } from '../site/problems/problems'
import { setUpSite } from '../site/setup'
import { addTile, setPhrase } from './rewriting'

const entryIn = (campaign) => ({ site: setupIn(campaign).site, record: setupIn(campaign).site.wards[0] })

/** The ward's name after each of these phrases is written on it in turn. */
function namesOf(name, phrases) {
  const wards = [
    { name, phrase: '' },
    { name: 'Sleep ward', phrase: 'PBI sleep' },
  ]
  let campaign = campaignOfSite({ wards })
  return phrases.map((text) => {
    campaign = applyEdit(campaign, setPhrase(entryIn(campaign), text)).campaign
    return setupIn(campaign).wards[0].name
  })
}

test('a ward is called after what it does, until the GM names it', () => {
  const phrases = ['PBI', 'PBI fire', 'PBI sleep', 'PBI sleep power', 'protection-from fire', 'trigger', '']
  expect(namesOf('New ward 3', phrases)).toEqual([
    'New ward 3',
    'Fire ward',
    'Sleep ward 2',
    'Sleep ward 2',
    'Fire protection',
    'Trigger alarm',
    'New ward',
  ])
  expect(new Set(namesOf('The furnace', phrases))).toEqual(new Set(['The furnace']))
})

test('W10, W12: the fix that adds a true name leaves the ward empowered', () => {
  const campaign = campaignOfSite({ things: [ANN], wards: [{ phrase: 'PBI sleep', on: 'ann' }] })
  const [{ fix }] = problemsOfWard(campaign, setupIn(campaign).wards[0])
  expect(fix.label).toBe('Add the true name')
  expect(entryIn(applyEdit(campaign, fix.edit()).campaign).record).toMatchObject({
    phrase: 'protection-by-infliction sleep except "Ann Rook"',
    state: 'empowered',
  })
})

test('the composer refuses a tile that the phrase cannot take, but by W12 never a name', () => {
  const campaign = campaignOfSite({ wards: ['sound-alarm'] })
  const [ward] = setupIn(campaign).wards
  expect(() => addTile(ward, { part: 'effect', word: 'fire' })).toThrow('An alarm takes no effect.')
  const named = applyEdit(campaign, addTile(ward, { part: 'except', word: 'Ann Rook' }, 0)).campaign
  expect(entryIn(named).record).toMatchObject({ phrase: 'sound-alarm except "Ann Rook"', state: 'empowered' })
})

test('a fix in one of two sites that share their wards changes only that site', () => {
  const one = campaignOfSite({ wards: ['PBI slep'] })
  const copy = duplicate(one, 'sites', 'site')
  const { campaign } = applyEdit(one, copy)
  const fixes = ['site', copy.id].map((id) => problemsIn(setUpSite(campaign, campaign.sites.byId.get(id)))[0].fix)
  const { sites } = applyEdit(campaign, fixes[1].edit()).campaign
  expect(rowsOf(sites).map(({ wards }) => wards[0].phrase)).toEqual(['PBI slep', 'protection-by-infliction sleep'])
})
