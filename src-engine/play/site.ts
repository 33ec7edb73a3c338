// A site at the table. Each move is a `step` of the one model of a site, written straight back to its record.
import { current } from 'immer'
import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import { change, create } from '../campaign/edits/records'
import { putInState } from '../ward/edits'
import { LIMITS, type Id } from '../base/fields'
import type { SiteScene } from '../campaign/records/scene'
import type { Site, Step } from '../campaign/records/site'
import { rowAt, rowsOf } from '../campaign/table'
import { Refusal } from '../base/refusal'
import { counted, figure } from '../base/words'
import { heldBy } from '../people/pool'
import { spendGranted, spendOwn } from '../people/spend'
import { putAt } from '../site/floors'
import { indexSite } from '../site/play/indexed-site'
import { stepTexts } from '../site/play/log'
import { FIRST_SCRIPT, scriptsOf, type Script } from '../site/scripts'
import { UNTOUCHED, type SiteState } from '../site/play/state'
import { step, type SiteRoll, type SiteEvent } from '../site/play/step'
import { setUpSite, type SiteSetup } from '../site/setup'
import type { SiteWard } from '../site/wards'
import { activationsOf } from '../ward/numbers'
import { passTime } from './clock'
import { endLingering, linger } from './lingering'
import type { Move, MoveContext } from './move'
import { handfulOf } from '../dice/roller'

/** T1: the inflicts that have been empowered go off before the first step. */
export const beginSite = (site: Site): Move => ({
  label: `begin ${site.name}`,
  make(play) {
    const creation = create(play.before, 'scenes', { kind: 'site', name: site.name, ...{ site: site.id } })
    creation.apply(play.draft, play.before)
    play.say(`${site.name} comes into play.`)
    happen(play, creation.id, site.id, { kind: 'empower' })
  },
})

export type Touch = Omit<Step, 'times'>

export const scriptIn = (scene: SiteScene, site: Site): Script =>
  scriptsOf(site).find(({ id }) => id === scene.script) ?? scriptsOf(site)[0]!

/** The round of the prepared script that comes next, if it has any left. */
export function nextScripted(scene: SiteScene, site: Site): Touch | undefined {
  let rounds = 0
  return scriptIn(scene, site).steps.find(({ times }) => (rounds += times) > scene.scripted)
}

export const followScript = (scene: SiteScene, id: Id): Edit =>
  change('scenes', scene.id, 'choose the script', (draft) => {
    Object.assign(draft, { script: id === FIRST_SCRIPT ? undefined : id, scripted: 0 })
  })

export const touchInWords = ({ things }: SiteSetup, contact: Touch): string => stepTexts(things, [contact])[0]!

/** T2: one step, which takes a melee round. */
export function touch(scene: SiteScene, setup: SiteSetup, contact: Touch, isScripted = false): Move {
  return {
    label: `touch ${setup.things.find(({ id }) => id === contact.touches)!.name}`,
    make(play) {
      play.say(`${touchInWords(setup, contact)}.`)
      const played = play.draft.scenes.byId.get(scene.id) as SiteScene
      played.last = { by: contact.by, touches: contact.touches }
      if (isScripted) played.scripted++
      happen(play, scene.id, setup.site.id, { ...contact, kind: 'touch' })
      passTime(play, setup.rules.meleeRoundSeconds)
    },
  }
}

/** W11 */
export function whyNoEmpowering(campaign: Campaign, { record, status, verdict, setup }: SiteWard): string | undefined {
  const { rules } = setup
  const maker = rowAt(campaign.characters, record.maker)
  if (status === 'faulty') return 'It has an error. Mend it on the Sites screen.'
  if (!maker) return 'It has no maker to empower it.'
  if (maker.dead) return `${maker.name} is dead.`
  if (maker.activationsUsed >= activationsOf(maker, rules).value) return `${maker.name} has no activations left today.`
  const short = verdict.ppe.value - heldBy(maker, rules).value - (maker.granted?.ppe ?? 0)
  return short > 0 ? `${maker.name} is ${figure(short)} P.P.E. short.` : undefined
}

/** W11, T1: the maker pays one activation and the phrase's P.P.E. */
export const empower = (scene: SiteScene, judged: SiteWard): Move => ({
  label: `empower ${judged.name}`,
  make(play) {
    const { draft, before, say } = play
    const reason = whyNoEmpowering(before, judged)
    if (reason) throw new Refusal(reason)

    const { site, index, setup, verdict } = judged
    const ward = draft.sites.byId.get(site.id)!.wards[index]!
    const maker = draft.characters.byId.get(ward.maker!)!
    const cost = verdict.ppe.value
    const own = Math.min(cost, heldBy(maker, setup.rules).value)
    spendOwn(maker, own, setup.rules)
    spendGranted(maker, cost - own)
    const left = activationsOf(maker, setup.rules).value - ++maker.activationsUsed
    putInState(ward, 'empowered')
    ward.level = setup.level
    ward.empoweredAt = draft.calendar.clock
    say(
      `${maker.name} empowers ${ward.name} for ${figure(cost)} P.P.E., with ${counted(left, 'activation')} left today.`,
    )
    happen(play, scene.id, site.id, { kind: 'empower' })
  },
})

function happen(play: MoveContext, sceneId: Id, siteId: Id, event: SiteEvent): void {
  const { draft } = play
  const now = current(draft)
  const setup = setUpSite(now, now.sites.byId.get(siteId)!)
  const { hits } = now.scenes.byId.get(sceneId) as SiteScene
  const roll: SiteRoll = ({ kind, label, dice, rounds, ward }) => {
    const { damage } = setup.wards.find(({ id }) => id === ward)!
    return play.roll(label, { ...handfulOf(kind === 'save' ? '1D20' : damage!.notation, rounds), dice })
  }

  const { state, log } = step(indexSite(setup), { ...UNTOUCHED, hits }, event, roll)
  for (const { text, kind, ward, thing } of log) {
    play.say(text)
    if (kind === 'hit') afflict(draft, setup, ward!, thing!)
  }
  if (log.some(({ kind }) => kind === 'hit')) (draft.scenes.byId.get(sceneId) as SiteScene).hits = state.hits
  writeBack(draft.sites.byId.get(siteId)!, setup, state)
}

/** T6: what has fired is spent unless it is permanent. T4: touchers stay where they touched. */
function writeBack(site: Site, { wards, things }: SiteSetup, { fired, moved }: SiteState): void {
  for (const { ward } of fired) {
    const { index, outlastsFiring } = wards.find(({ id }) => id === ward)!
    if (outlastsFiring) site.wards[index]!.hasFired = true
    else site.wards[index]!.state = 'spent'
  }
  const thingAt = (id: Id) => things.find((thing) => thing.id === id)!
  for (const { thing, to } of moved) putAt(site.things[thingAt(thing).index]!, thingAt(to), site)
}

/** W4, T6: a repeat hit refreshes the duration. */
function afflict(draft: Campaign, { wards, things }: SiteSetup, ward: Id, thing: Id): void {
  const { name: wardName, effect, verdict } = wards.find(({ id }) => id === ward)!
  const { duration } = verdict
  if (duration.kind !== 'timed' && duration.kind !== 'permanent') return
  const name = `${effect!.name} on ${things.find(({ id }) => id === thing)!.name}, from ${wardName}`
    .slice(0, LIMITS.name)
    .trim()
  const earlier = rowsOf(draft.lingering).find((each) => each.name === name)
  if (earlier) endLingering(draft, earlier.id)
  linger(draft, name, duration.kind === 'timed' ? duration.total.value : undefined)
}
