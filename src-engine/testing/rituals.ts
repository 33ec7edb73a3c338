// One ritual, "rite", in which "lead" casts "gate". Unless a test says otherwise he is a level 3 mage with a pool of 100:
// one donor slot, a channel of 60 and room for 200. The spell is level 10, so takes 40 rounds, and costs 100.
import { oddsOf } from '../ritual/odds/odds'
import { planRitual } from '../ritual/plan'
import { setUpRitual } from '../ritual/setup'
import { verdictOf } from '../ritual/verdict/verdict'
import { campaignWith } from './campaigns'

export const mage = (id, ppe, fields) => ({ id, ppe, mage: true, ...fields })
export const folk = (id, ppe, fields) => ({ id, ppe, ...fields })

export const joins = (from, terms) => ({ from, to: 'ritual', ...terms })
export const gives = (from, to, terms) => ({ from, to, ...terms })
export const SLAIN = { sacrifice: true }

/** A scene is a ritual's own fields, with the records that it needs beside them. */
export function listsFor({ lead, gate, people = [], fetishes = [], props = [], ...ritual }) {
  return {
    characters: [mage('lead', 100, { level: 3, ...lead }), ...people],
    spells: [{ id: 'gate', level: 10, cost: 100, ...gate }],
    fetishes,
    props,
    rituals: [{ id: 'rite', spell: 'gate', leader: 'lead', ...ritual }],
  }
}

export const campaignFor = (scene) => campaignWith(listsFor(scene))
export const riteIn = (campaign) => campaign.rituals.byId.get('rite')
export const setupIn = (campaign) => setUpRitual(campaign, riteIn(campaign))
export const verdictIn = (campaign) => verdictOf(planRitual(setupIn(campaign)))

export const planFor = (scene) => planRitual(setupIn(campaignFor(scene)))
export const verdictFor = (scene) => verdictOf(planFor(scene))
export const chanceFor = (scene) => oddsOf(planFor(scene)).success.value

/** What is available, then the rule of each error. */
export function outcomeOf(scene) {
  const { available, problems } = verdictFor(scene)
  return [available.value, ...problems.filter(({ severity }) => severity === 'error').map(({ rule }) => rule)]
}
