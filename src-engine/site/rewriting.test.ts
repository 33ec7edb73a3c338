import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { campaignOfSite, surveyIn } from '../testing/sites'
import { setPhrase } from './rewriting'

/** The ward's name after each of these phrases is written on it in turn. */
function namesOf(name, phrases) {
  const wards = [
    { name, phrase: '' },
    { name: 'Sleep ward', phrase: 'PBI sleep' },
  ]
  let campaign = campaignOfSite({ wards })
  return phrases.map((text) => {
    const survey = surveyIn(campaign)
    campaign = applyEdit(campaign, setPhrase(survey, survey.wards[0], text)).campaign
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
