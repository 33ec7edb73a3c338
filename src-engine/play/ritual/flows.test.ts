import { expect, test } from 'vitest'
import { rowsOf } from '../../campaign/table'
import { played } from '../../testing/play'
import { campaignFor, joins, mage, riteIn } from '../../testing/rituals'
import { beginRitual } from './begin'
import { remove } from './moves'
import { runningRitualOf } from './running'

const runningIn = (campaign) => runningRitualOf(campaign, rowsOf(campaign.scenes)[0])

test('R6: where mages refill, one who is removed takes only his own energy with him', () => {
  const planned = campaignFor({ people: [mage('ann', 50)], links: [joins('ann')], rules: { magesRefill: true } })
  const begun = played(planned, beginRitual(riteIn(planned)), 10)
  const left = played(begun, remove(runningIn(begun), runningIn(begun).flows[1], 1))
  expect([begun, left].map((campaign) => runningIn(campaign).state.supply)).toEqual([150, 100])
})
