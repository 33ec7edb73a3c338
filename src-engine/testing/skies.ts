// The sky over one place, told in UTC and Earth years so that it can be checked against any almanac.
import { resolveRules } from '../rules/rules'
import { setUpSky, locationIn } from '../sky/setup'
import { campaignWith } from './campaigns'

export const utc = (text) => Date.parse(text.includes('T') ? `${text}Z` : text)
export const between = (from, to) => ({ from: utc(from), to: utc(to) })
export const minuteOf = (instant) => new Date(instant).toISOString().slice(0, 16)

export function skySetupAt(lat, lon, { utcOffset, ...fields } = {}) {
  const campaign = campaignWith({ locations: [{ id: 'here', lat, lon, utcOffset }], ...fields })
  return setUpSky(campaign, locationIn(campaign), resolveRules(campaign.rules))
}
