// A site whose wards are made by "maker", of level 3: a save of 14, 17 for an alarm, and a radius of 30 feet.
import { siteOdds } from '../site/odds/odds'
import { setUpSite } from '../site/setup'
import { campaignWith } from './campaigns'

const PEOPLE = [
  { id: 'maker', name: 'Quill', trueName: 'Hesper', level: 3 },
  { id: 'ann', name: 'Ann', trueName: 'Ann Rook' },
  { id: 'bo', name: 'Bo', trueName: 'Bo Tam', saveBonus: 3 },
]

export const DOOR = { id: 'door', name: 'Door', kind: 'place' }
export const ANN = { id: 'ann', character: 'ann', at: [100, 0] }
export const BO = { id: 'bo', character: 'bo', at: [100, 0] }
export const MAKER = { id: 'maker', character: 'maker', at: [100, 0] }

/** A ward is its phrase, or its fields. Each is on the door unless it says otherwise, with the ids w0, w1 and so on. */
export function campaignOfSite({ wards = [], things = [DOOR, ANN, BO], effects, ...site }) {
  const written = wards.map((ward, i) => ({
    ...{ id: `w${i}`, on: 'door', maker: 'maker' },
    ...(typeof ward === 'string' ? { phrase: ward } : ward),
  }))
  return campaignWith({ characters: PEOPLE, effects, sites: [{ id: 'site', things, wards: written, ...site }] })
}

export const setupIn = (campaign) => setUpSite(campaign, campaign.sites.byId.get('site'))
export const setupOf = (site) => setupIn(campaignOfSite(site))

export const touch = (by, touches = 'door', more = {}) => ({ by: [by].flat(), touches, ...more })

/** The odds of the first script, with `fires` in the wards' order and the rest by the things' ids. */
export function oddsOf(site, request) {
  const setup = setupOf(site)
  const odds = siteOdds(setup, setup.site.steps, request)
  const byThing = (pick) => Object.fromEntries(setup.things.map(({ id, index }) => [id, pick(odds.things[index])]))
  const tidy = (chance) => +chance.toFixed(10)
  return {
    ...odds,
    fires: odds.wards.map(({ fires }) => tidy(fires)),
    firings: odds.wards.map(({ meanFirings }) => tidy(meanFirings)),
    hit: byThing(({ hit }) => tidy(hit)),
    down: byThing(({ down }) => down && tidy(down)),
    damage: byThing(({ damage }) => damage),
  }
}
