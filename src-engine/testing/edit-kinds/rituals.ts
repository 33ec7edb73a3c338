// Edits of a ritual: seating, pasting, threats, and all that the engine proposes.
import { SOURCE_LISTS, sourceAt } from '../../campaign/campaign'
import { clip, readClipping } from '../../ritual/edits/clipping'
import { paste } from '../../ritual/edits/paste'
import * as rituals from '../../ritual/edits/ritual'
import { addThreats, interruptionOf, removalOf } from '../../ritual/edits/threats'
import { writeCampaign } from '../../campaign/file/campaign-file'
import { adviceFor } from '../../ritual/advice/advice'
import { newcomersTo } from '../../ritual/advice/newcomers'
import { arrange } from '../../ritual/arrange/arrange'
import { standsIn } from '../../ritual/links/stands'
import { planRitual } from '../../ritual/plan'
import { setUpRitual } from '../../ritual/setup'
import { verdictOf } from '../../ritual/verdict/verdict'
import { together } from '../../campaign/edits/edit'
import { dropsOf, loadOf } from '../../ritual/drops'

const { partyOf, reseat, revise } = rituals

const follower = (pick) => partyOf(pick.stand('linked', 'aside'))
const anyone = (pick) => partyOf(pick.stand('leader', 'linked', 'aside'))
const someOf = (pick, party) => ({ ...party, heads: pick.of(party.heads, 1) })
const berth = (pick) => ({ to: pick.of('ritual', pick.id('characters')), sacrifice: pick.of(false, false, true) })

function seating(move, args) {
  return (pick) => {
    const picked = args(pick)
    return [pick.ritual.id, '', (seats) => seats[move](...picked)]
  }
}

const pastingFrom = (which) => (pick) => {
  const from = pick[which]
  const ritual = pick.record('rituals', from)
  const clipping = clip(from, ritual, pick.some(standsIn(setUpRitual(from, ritual))))
  return [pick.campaign, pick.ritual.id, readClipping(writeCampaign(clipping))]
}

const ritualFix = ({ edit }) => edit()
const fixesIn = ({ setup }) => verdictOf(planRitual(setup)).problems.flatMap(({ fix }) => fix ?? [])
const suggestionsIn = ({ setup, campaign }) => adviceFor(planRitual(setup), newcomersTo(campaign))?.suggestions ?? []
const arranging = (pick) => arrange(pick.setup, pick.of('most', 'fewest'), { moves: 200, runs: 1 })

const ritualDrop = (target, ...args) => dropsOf(...args)(target).edit ?? together('')

function anyDrop(pick) {
  const { campaign, setup } = pick
  const fromRoster = () => [{ source: sourceAt(campaign, pick.id(pick.among(SOURCE_LISTS))) }]
  const loads = pick.of(fromRoster, () => pick.some(standsIn(setup)).map(loadOf))()
  const kind = pick.of('circle', 'altar', 'receiver', 'floor', 'aside', 'away', 'timeline')
  const target = { kind, person: pick.record('characters'), at: { x: 3.5, y: -70 }, round: 2 }
  return [target, loads, campaign, setup, verdictOf(planRitual(setup)).mages]
}

export const RITUAL_KINDS = [
  [ritualDrop, anyDrop],
  [reseat, seating('shift', (pick) => [{ source: pick.id(pick.among(SOURCE_LISTS)), heads: 1 }, berth(pick)])],
  [reseat, seating('shift', (pick) => [someOf(pick, follower(pick)), pick.of(berth(pick), undefined)])],
  [reseat, seating('dismiss', (pick) => [anyone(pick)])],
  [reseat, seating('put', (pick) => [follower(pick), pick.point()])],
  [reseat, seating('amend', (pick) => [pick.stand('linked').index, { pinned: pick.of(true, undefined) }])],
  [rituals.setSpell, (pick) => [pick.ritual.id, pick.id('spells')]],
  [rituals.setLeader, (pick) => [pick.campaign, pick.ritual.id, pick.person().id]],
  [rituals.setPledge, (pick) => [pick.ritual.id, partyOf(pick.stand('leader', 'linked')), pick.of(0, 5, undefined)]],
  [rituals.setHeads, (pick) => [pick.ritual.id, partyOf(pick.stand('linked')), pick.of(1, 2, undefined)]],
  [rituals.tidy, (pick) => [pick.ritual.id]],
  [addThreats, (pick) => [pick.ritual.id, [pick.of(interruptionOf(20, 0), removalOf(anyone(pick).source, 0, 1))]]],
  [paste, pastingFrom('campaign')],
  [paste, pastingFrom('other')],
  [ritualFix, (pick) => [pick.among(fixesIn(pick))]],
  [revise, (pick) => [pick.ritual.id, '', pick.among(suggestionsIn(pick)).revision]],
  [revise, (pick) => [pick.ritual.id, '', pick.given(arranging(pick).revision)]],
]
