// Seeded choices among what a campaign has, for the arguments of a random edit.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { rowsOf } from '../campaign/table'
import { seeded } from '../dice/random'
import { rollerOf } from '../dice/roller'
import { tokensIn } from '../ritual/tokens'
import { setUpRitual } from '../ritual/setup'
import { resolveRules } from '../rules/rules'
import { setUpSite } from '../site/setup'
import { AWKWARD_NAMES } from './random-campaigns'

export const NOTHING_TO_PICK = new Error('The campaign has nothing for this edit to act on.')

export class Picker {
  constructor(campaign, other, seed) {
    const random = seeded(seed)
    Object.assign(this, { campaign, other, random, dice: { random, roll: rollerOf(random) } })
    this.rules = resolveRules(campaign.rules)
  }

  upTo = (most) => uniformInt(this.random, 0, most)

  among(options) {
    if (options.length === 0) throw NOTHING_TO_PICK
    return options[this.upTo(options.length - 1)]
  }

  of = (...options) => this.among(options)
  /** At least one. */
  some = (options) => [...new Set([this.among(options), ...options.filter(() => this.of(true, false))])]
  /** For what the window offers only where there is one. */
  given = (value) => this.among(value ? [value] : [])

  all = (list, campaign = this.campaign) => rowsOf(campaign[list])
  record = (list, campaign) => this.among(this.all(list, campaign))
  id = (list) => this.record(list).id
  person = () => this.among(this.all('characters').filter(({ count }) => count === 1))
  name = () => this.of(...AWKWARD_NAMES, 'm1', 'door', 'Long name.'.repeat(20))
  point = () => [this.upTo(999), this.upTo(999) / 7]

  // These stay the same throughout one edit.
  #kept = {}
  once = (key, choose) => (this.#kept[key] ??= choose())

  get ritual() {
    return this.once('ritual', () => this.record('rituals'))
  }

  get setup() {
    return setUpRitual(this.campaign, this.ritual)
  }

  token = (...roles) => this.among(tokensIn(this.setup).filter(({ role }) => roles.includes(role)))

  get site() {
    return this.once('site', () => this.record('sites'))
  }

  get siteSetup() {
    return this.once('siteSetup', () => setUpSite(this.campaign, this.site))
  }

  thing = (kind) => this.among(this.site.things.filter((thing) => !kind || thing.kind === kind)).id
  floor = () => this.among(this.site.floors).id
  ward = () => this.among(this.site.wards).id
  siteEntry = () => ({ site: this.site, record: this.among(this.site.wards) })
  entry = () => (this.upTo(2) > 0 ? this.siteEntry() : { record: this.record('phrases') })
}
