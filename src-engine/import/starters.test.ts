import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { emptyCampaign, sampleCampaign } from '../campaign/starter'
import { oddsOf } from '../ritual/odds/odds'
import { planRitual } from '../ritual/plan'
import { setUpRitual } from '../ritual/setup'
import { verdictOf } from '../ritual/verdict/verdict'
import { problemsIn } from '../site/problems/problems'
import { setUpSite } from '../site/setup'
import { addStarter, STARTERS } from './starters'

test.each(STARTERS)('$title works as it stands, in a new campaign or a full one', (starter) => {
  for (const before of [emptyCampaign('New'), sampleCampaign()]) {
    const edit = addStarter(before, starter)
    const { campaign } = applyEdit(before, edit)
    const record = campaign[starter.list].byId.get(edit.id)
    if (starter.list === 'sites') {
      expect(problemsIn(setUpSite(campaign, record))).toEqual([])
    } else {
      const plan = planRitual(setUpRitual(campaign, record))
      expect(verdictOf(plan).problems).toEqual([])
      expect(oddsOf(plan).success.value).toBeGreaterThan(0.9)
    }
    expect(campaign.spells).toBe(before.spells)
  }
})
