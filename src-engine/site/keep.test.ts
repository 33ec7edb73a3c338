import { expect, test } from 'vitest'
import { keepCampaign } from '../testing/keep'
import { siteOdds } from './odds/odds'
import { problemsIn } from './problems/problems'
import { setUpSite } from './setup'

test('a keep of three storeys has fifteen sound wards, which may well bring an intruder down', () => {
  const campaign = keepCampaign()
  const setup = setUpSite(campaign, campaign.sites.byId.get('keep'))
  expect(setup.wards).toHaveLength(15)
  expect(problemsIn(setup).filter(({ severity }) => severity === 'error')).toEqual([])
  expect(siteOdds(setup, setup.site.steps).anyDown.chance).toBeGreaterThan(0.1)
})
