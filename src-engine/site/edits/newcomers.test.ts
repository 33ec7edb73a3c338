import { expect, test } from 'vitest'
import { applyEdit } from '../../campaign/edits/edit'
import { campaignOfSite, DOOR, setupIn } from '../../testing/sites'
import { siteOdds } from '../odds/odds'
import { scriptsOf } from '../scripts'
import { tryEveryWard } from './newcomers'
import { addWard } from './wards'

function tried(campaign) {
  const setup = setupIn(campaign)
  return setupIn(applyEdit(campaign, tryEveryWard(setup, scriptsOf(setup.site)[0])).campaign)
}

test('W12: a first ward on a door catches a first intruder, unless he rolls 14 or more', () => {
  const bare = campaignOfSite({ things: [DOOR] })
  const adding = addWard(setupIn(bare).site, 'door', { name: 'Trap', phrase: 'PBI fire', notes: '' })
  const setup = tried(applyEdit(bare, adding).campaign)
  expect(setup.things[1]).toMatchObject({ name: 'Intruder', role: 'intruder', at: [-30, 0] })
  expect(siteOdds(setup, setup.site.steps).through).toBeCloseTo(0.35)
})

test('intruders who are there try each trap from the nearest, but neither a protection nor their gear', () => {
  const things = [
    DOOR,
    { id: 'chest', kind: 'item', at: [40, 0] },
    { id: 'hearth', kind: 'place', at: [45, 0] },
    { id: 'thief', kind: 'creature', role: 'intruder', at: [50, 0] },
    { id: 'mate', kind: 'creature', role: 'intruder', at: [55, 0] },
    { id: 'knife', kind: 'item', carriedBy: 'thief' },
  ]
  const traps = ['door', 'chest', 'knife'].map((on) => ({ on, phrase: 'PBI sleep' }))
  const { site } = tried(
    campaignOfSite({ things, wards: [...traps, { on: 'hearth', phrase: 'protection-from fire' }] }),
  )
  expect(site.steps.map(({ by, touches }) => `${by} ${touches}`)).toEqual(['thief,mate chest', 'thief,mate door'])
  expect(site.things).toHaveLength(6)
})
