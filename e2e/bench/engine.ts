import assert from 'node:assert/strict'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { checkCampaign } from '#engine/campaign/file/campaign-file'
import { countOf, leastOf, mostOf } from '#engine/dice/notation'
import { seeded } from '#engine/dice/random'
import { bestDates } from '#engine/ritual/dates/best-dates'
import { indexSite } from '#engine/site/play/indexed-site'
import { siteOdds } from '#engine/site/odds/odds'
import { UNTOUCHED } from '#engine/site/play/state'
import { step } from '#engine/site/play/step'
import { setUpSite } from '#engine/site/setup'
import { MINUTE, yearsAfter } from '#engine/base/instant'
import { campaignWith } from '#engine/testing/campaigns'
import { plainRichest, plainWindows } from '#engine/testing/plain-sky'
import { campaignFor, listsFor, setupIn } from '#engine/testing/rituals'
import { largeRitual } from '#engine/testing/large-rituals'
import { arrange } from '#engine/ritual/arrangement'
import { campaignOf, chooser } from './generated'
import { atMost, faster, within } from './rows'
import { elapsed, median, timeOf } from './timing'

const TRIALS = 1_000_000

/** The dice that the rules call for in one walk, on average, counted by playing it as the table does. */
function diceEachWalk(setup) {
  const [indexed, { between }, walks] = [indexSite(setup), chooser(1), 2000]
  let count = 0
  function roll({ dice, rounds }) {
    count += rounds * countOf(dice)
    return rounds * between(leastOf(dice), mostOf(dice))
  }
  const events = [{ kind: 'empower' }, ...setup.site.steps.map((each) => ({ kind: 'touch', ...each }))]
  for (let walk = 0; walk < walks; walk++)
    events.reduce((state, event) => step(indexed, state, event, roll).state, UNTOUCHED)
  return count / walks
}

export function site() {
  const campaign = checkCampaign(campaignOf({ people: 12, seed: 1 }))
  const setup = setUpSite(campaign, campaign.sites.byId.get('vault'))
  const simulate = () => siteOdds(setup, setup.site.steps, { simulation: { trials: TRIALS, seed: 1 } })

  const [simulated, exact] = [simulate(), siteOdds(setup, setup.site.steps, { patience: 1000 })]
  assert(!exact.simulated, 'The site has no exact odds to check against.')
  exact.things.forEach(({ hit }, i) =>
    assert(Math.abs(hit - simulated.things[i].hit) < 0.003, 'The simulation disagrees.'),
  )

  const draws = Math.round(TRIALS * diceEachWalk(setup))
  function bare() {
    const random = seeded(1)
    let sum = 0
    for (let i = 0; i < draws; i++) sum += uniformInt(random, 1, 20)
    return sum
  }
  const beside = `a bare loop of ${Math.round(draws / TRIALS)} million draws`
  return [within('1,000,000 walks of a site', timeOf(simulate), beside, timeOf(bare), 5)]
}

export async function arranging() {
  async function slowest(size) {
    const times = []
    for (let seed = 101; seed <= 110; seed++) {
      const setup = setupIn(campaignFor(largeRitual(size, seed)))
      times.push(await elapsed(() => arrange(setup, 'most')))
    }
    return Math.max(...times)
  }
  return [
    atMost('Arranging 45 people, slowest of 10', await slowest(45), 250),
    atMost('Arranging 2,000 people, slowest of 10', await slowest(2000), 1000),
  ]
}

/** Each run is at a new place and a new decade, so that nothing remembered can help. */
export async function dates() {
  const [ours, theirs] = [[], []]
  for (let run = 0; run < 5; run++) {
    const [place, clock] = [{ lat: 50 - 17 * run, lon: 40 * run - 90 }, `${2300 + 11 * run}-01-01`]
    const lists = listsFor({ place: { nexusFeet: 0 }, gate: { level: 15 } })
    const setup = setupIn(campaignWith({ ...lists, calendar: { clock }, locations: [{ id: 'here', ...place }] }))
    let ranked, windows
    ours.push(await elapsed(() => ({ ranked } = bestDates(setup))))
    theirs.push(await elapsed(() => (windows = plainWindows(place, setup.now, yearsAfter(setup.now, 10)))))
    // The leader has 100 P.P.E. and 30 points.
    for (const { available, start } of ranked)
      assert.equal((available.value - 100) / 30, plainRichest(windows, start, start + 25 * MINUTE))
  }
  return [faster('Best dates over 10 years', median(ours), 'plain astronomy-engine searches', median(theirs), 5)]
}
