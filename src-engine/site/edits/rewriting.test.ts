import { expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { ANN, campaignOfSite, surveyIn } from '../../testing/sites'
import { phraseProblems } from '../problems/problems'
import { setPhrase } from './rewriting'

const entryIn = (campaign) => ({ site: surveyIn(campaign).site, record: surveyIn(campaign).site.wards[0] })

/** The ward's name after each of these phrases is written on it in turn. */
function namesOf(name, phrases) {
  const wards = [
    { name, phrase: '' },
    { name: 'Sleep ward', phrase: 'PBI sleep' },
  ]
  let campaign = campaignOfSite({ wards })
  return phrases.map((text) => {
    campaign = applyEdit(campaign, setPhrase(entryIn(campaign), text)).campaign
    return surveyIn(campaign).wards[0].name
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

test('W9, W10: the fix that adds a true name to an empowered ward draws it afresh, and says so', () => {
  const campaign = campaignOfSite({ things: [ANN], wards: [{ phrase: 'PBI sleep', on: 'ann' }] })
  const [{ fix }] = phraseProblems(entryIn(campaign), surveyIn(campaign).readings[0])
  expect(fix.label).toBe('Add the true name, drawing the ward afresh')
  expect(entryIn(applyEdit(campaign, fix.edit()).campaign).record).toMatchObject({
    phrase: 'protection-by-infliction sleep except "Ann Rook"',
    state: 'drawn',
  })
})
