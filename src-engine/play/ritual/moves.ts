// What can happen to a ritual under way. Each move takes the steps of `ritual/rounds.ts`.
import { clamped } from '../../base/arithmetic'
import { counted, figure, percent, timeSpan } from '../../base/words'
import { personIn, sourceAt, type Campaign } from '../../campaign/campaign'
import type { Character } from '../../campaign/records/character'
import type { RitualScene } from '../../campaign/records/scene'
import { faceTrouble, type Trouble } from '../../casting/trouble'
import { rollUnder } from '../../dice/roller'
import { chant, interrupt, LEADER_REMOVED } from '../../ritual/rounds'
import { passTime } from '../clock'
import { death } from '../death'
import type { Move, MoveContext } from '../move'
import { flowsFrom, giverName, type RunningFlow } from './flows'
import { secondsInto, type RunningRitual } from './running'
import { conclude, fail } from './settle'

const moveOn = (
  running: RunningRitual,
  label: string,
  make: (play: MoveContext, scene: RitualScene) => void,
): Move => ({
  label,
  make: (play) => make(play, play.draft.scenes.byId.get(running.scene.id) as RitualScene),
})

const leaderName = ({ flows }: RunningRitual) => giverName(flows[0]!)

/** It stops early at the next planned threat. */
export function chantRounds(running: RunningRitual, rounds: number): Move {
  const { state, run, threat, flows } = running
  const throughRound = clamped(state.round + rounds, state.round, threat?.round ?? run.rounds)
  return moveOn(running, `chant to round ${throughRound}`, (play, scene) => {
    if (flows[0]!.heads === 0) return interrupted(play, running, scene, LEADER_REMOVED, 'The leader is gone')

    const { gathered } = chant(state, throughRound, run)
    const soFar = (now: number, before: number) => Math.max(before, Math.ceil((now * throughRound) / run.rounds))
    scene.seats = flows.map(({ seat, brings: [own, granted] }) => ({
      ...seat,
      given: [soFar(own, seat.given[0]), soFar(granted, seat.given[1])],
    }))
    scene.drawn += gathered - state.gathered
    Object.assign(scene, { round: throughRound, gathered })
    passTime(play, (throughRound - state.round) * run.rules.meleeRoundSeconds)
    play.say(`Round ${throughRound} of ${run.rounds}: ${figure(gathered)} P.P.E. gathered.`)
    if (throughRound === run.rounds) conclude(play, running, scene)
  })
}

/** R7 */
function interrupted(
  play: MoveContext,
  running: RunningRitual,
  scene: RitualScene,
  seconds: number,
  cause = interruptionText(running, seconds),
): void {
  const { gathered, isRuined } = interrupt(running.state, seconds, running.run)
  const leaked = running.state.gathered - gathered
  scene.gathered = gathered
  const leak = leaked > 0 ? `${figure(leaked)} P.P.E. leaks away, leaving ${figure(gathered)}.` : 'Nothing leaks.'
  play.say(`${cause}. ${leak}${isRuined ? ' The ritual is ruined.' : ''}`)
  if (seconds !== LEADER_REMOVED) passTime(play, seconds)
  if (!isRuined) return
  scene.ruinedAfter = secondsInto(play.draft, scene)
  fail(play, running, scene, 'ruined')
}

const interruptionText = (running: RunningRitual, seconds: number): string =>
  `${leaderName(running)} is ${seconds === LEADER_REMOVED ? 'removed' : `interrupted for ${timeSpan(seconds)}`}`

export const interruptLeader = (running: RunningRitual, seconds: number): Move =>
  moveOn(running, 'interrupt the leader', (play, scene) => interrupted(play, running, scene, seconds))

/** C5 decides whether it is an interruption. */
export const troubleLeader = (running: RunningRitual, trouble: Trouble, seconds: number): Move =>
  moveOn(running, `the leader's ${trouble}`, (play, scene) => {
    const { isInterrupted, text } = faceTrouble(trouble, running.leader!, running.run.rules, play.roll)
    if (isInterrupted) interrupted(play, running, scene, seconds, `${text}, losing ${timeSpan(seconds)}`)
    else play.say(`${text}.`)
  })

/** R6, R7: so many heads in all from these flows, the first listed first. */
function removeHeads(
  play: MoveContext,
  running: RunningRitual,
  scene: RitualScene,
  flows: RunningFlow[],
  most = Infinity,
): void {
  if (flows[0]?.index === 0) return interrupted(play, running, scene, LEADER_REMOVED)
  const seats = [...running.scene.seats]
  let gone = 0
  for (const { seat, index, heads } of flows) {
    const left = Math.max(0, heads - (most - gone))
    seats[index] = { ...seat, heads: left, rolled: seat.rolled && Math.floor((seat.rolled * left) / heads) }
    gone += heads - left
  }
  scene.seats = seats
  const { supply } = flowsFrom(play.before, seats, running.run.rules)
  const who = giverName({ ...flows[0]!, heads: gone })
  play.say(`Removed: ${who}. The supply goes from ${figure(running.state.supply)} to ${figure(supply)}.`)
}

export const remove = (running: RunningRitual, flow: RunningFlow, heads: number): Move =>
  moveOn(running, `remove ${flow.source?.record.name}`, (play, scene) =>
    removeHeads(play, running, scene, [flow], heads),
  )

/** P7: one head of a flow dies. What a mage in the circle harvests adds to what he can give. */
export function kill(running: RunningRitual, flow: RunningFlow, harvester: Character | undefined): Move {
  const dying = death(personIn(flow.source)!, harvester, running.run.rules)
  return moveOn(running, dying.label, (play, scene) => {
    dying.make(play)
    removeHeads(play, running, scene, [flow], 1)
  })
}

/** "After round 3, 50%: Bram is removed." */
export function nextThreatText(campaign: Campaign, running: RunningRitual): string | undefined {
  if (!running.threat) return undefined
  const { round, chance, interrupt: seconds, remove: id, count } = running.threat
  const name = id && sourceAt(campaign, id)?.record.name
  const removal = count ? `${figure(count)} of ${name} ${count > 1 ? 'are' : 'is'} removed` : `${name} is removed`
  return `After round ${round}, ${percent(chance)}: ${seconds === undefined ? removal : interruptionText(running, seconds)}.`
}

/** R8: the GM says whether it happens, or leaves it to the dice. */
export const faceThreat = (running: RunningRitual, happens?: boolean): Move =>
  moveOn(running, 'face a threat', (play, scene) => {
    const { round, chance, interrupt: seconds, remove: id, count } = running.threat!
    const check = happens === undefined ? rollUnder(play.roll, 'The threat', chance) : undefined
    const comes = check?.isMet ?? happens
    scene.threatsFaced++
    play.say(`The threat after round ${round} ${comes ? 'comes' : 'passes'}${check ? ` (${check.text})` : ''}.`)
    if (!comes) return
    if (id === undefined) return interrupted(play, running, scene, seconds!)
    const flows = running.flows.filter(({ seat, heads }) => heads > 0 && seat.source === id)
    if (flows.length > 0) removeHeads(play, running, scene, flows, count)
  })

export const abandon = (running: RunningRitual): Move =>
  moveOn(running, `abandon ${running.scene.name}`, (play, scene) => {
    play.say(`${scene.name} is abandoned after ${counted(scene.round, 'round')}.`)
    fail(play, running, scene, 'abandoned')
  })
