// What can happen to a ritual under way. Each move is a `step` of the one model of a ritual.
import { clamped } from '../../base/arithmetic'
import type { Character } from '../../campaign/records/character'
import type { RitualScene } from '../../campaign/records/scene'
import { faceTrouble, type Trouble } from '../casting/trouble'
import { counted, figure, timeSpan } from '../../base/words'
import { step, type RitualEvent } from '../../ritual/play'
import type { Hazard } from '../../ritual/threats'
import { passTime } from '../clock'
import { death } from '../death'
import type { Move, Play } from '../move'
import { rollUnder } from '../../dice/roller'
import { circleOf, sitterName, type Sitter } from './circle'
import { conclude, fail } from './settle'
import { secondsInto, type Stage } from './stage'

const moveOn = (stage: Stage, label: string, make: (play: Play, scene: RitualScene) => void): Move => ({
  label,
  make: (play) => make(play, play.draft.scenes.byId.get(stage.scene.id) as RitualScene),
})

/** It stops early at the next planned threat. */
export function chant(stage: Stage, rounds: number): Move {
  const { state, run, threat, circle } = stage
  const throughRound = clamped(state.round + rounds, state.round, threat?.round ?? run.rounds)
  return moveOn(stage, `chant to round ${throughRound}`, (play, scene) => {
    if (circle.sitters[0]!.heads === 0)
      return interrupt(play, stage, scene, { kind: 'lose-leader' }, 'The leader is gone')

    const { gathered } = step(state, { kind: 'chant', throughRound }, run)
    const soFar = (now: number, before: number) => Math.max(before, Math.ceil((now * throughRound) / run.rounds))
    scene.seats = circle.sitters.map(({ seat, brings: [own, granted] }) => ({
      ...seat,
      given: [soFar(own, seat.given[0]), soFar(granted, seat.given[1])],
    }))
    scene.drawn += gathered - state.gathered
    Object.assign(scene, { round: throughRound, gathered })
    passTime(play, (throughRound - state.round) * run.rules.meleeRoundSeconds)
    play.say(`Round ${throughRound} of ${run.rounds}: ${figure(gathered)} P.P.E. gathered.`)
    if (throughRound === run.rounds) conclude(play, stage, scene)
  })
}

type Setback = Extract<RitualEvent, { kind: 'interrupt' | 'lose-leader' }>

/** R7 */
function interrupt(play: Play, stage: Stage, scene: RitualScene, event: Setback, cause: string): void {
  const { gathered, isRuined } = step(stage.state, event, stage.run)
  const leaked = stage.state.gathered - gathered
  scene.gathered = gathered
  const leak = leaked > 0 ? `${figure(leaked)} P.P.E. leaks away, leaving ${figure(gathered)}.` : 'Nothing leaks.'
  play.say(`${cause}. ${leak}${isRuined ? ' The ritual is ruined.' : ''}`)
  if (event.kind === 'interrupt') passTime(play, event.seconds)
  if (!isRuined) return
  scene.ruinedAfter = secondsInto(play.draft, scene)
  fail(play, stage, scene, 'ruined')
}

const leaderName = ({ circle }: Stage) => sitterName(circle.sitters[0]!)

export const interruptLeader = (stage: Stage, seconds: number): Move =>
  moveOn(stage, 'interrupt the leader', (play, scene) =>
    interrupt(
      play,
      stage,
      scene,
      { kind: 'interrupt', seconds },
      `${leaderName(stage)} is interrupted for ${timeSpan(seconds)}`,
    ),
  )

/** C5 decides whether it is an interruption. */
export const troubleLeader = (stage: Stage, trouble: Trouble, seconds: number): Move =>
  moveOn(stage, `the leader's ${trouble}`, (play, scene) => {
    const { isInterrupted, text } = faceTrouble(trouble, stage.leader!, stage.run.rules, play.roll)
    if (isInterrupted)
      interrupt(play, stage, scene, { kind: 'interrupt', seconds }, `${text}, losing ${timeSpan(seconds)}`)
    else play.say(`${text}.`)
  })

/** R6, R7: so many heads in all from these seats, the first listed first. */
function unseat(play: Play, stage: Stage, scene: RitualScene, sitters: Sitter[], most = Infinity): void {
  if (sitters[0]?.index === 0)
    return interrupt(play, stage, scene, { kind: 'lose-leader' }, `${leaderName(stage)} is removed`)
  const seats = [...stage.scene.seats]
  let gone = 0
  for (const { seat, index, heads } of sitters) {
    const left = Math.max(0, heads - (most - gone))
    seats[index] = { ...seat, heads: left, rolled: seat.rolled && Math.floor((seat.rolled * left) / heads) }
    gone += heads - left
  }
  scene.seats = seats
  const { supply } = circleOf(play.before, seats, stage.run.rules)
  const who = sitterName({ ...sitters[0]!, heads: gone })
  play.say(`Removed: ${who}. The supply goes from ${figure(stage.circle.supply)} to ${figure(supply)}.`)
}

export const remove = (stage: Stage, sitter: Sitter, heads: number): Move =>
  moveOn(stage, `remove ${sitter.source?.record.name}`, (play, scene) => unseat(play, stage, scene, [sitter], heads))

/** P7: one head of a seat dies. What a mage in the circle harvests adds to what he can give. */
export const kill = (stage: Stage, sitter: Sitter, victim: Character, harvester: Character | undefined): Move => {
  const dying = death(victim, harvester, stage.run.rules)
  return moveOn(stage, dying.label, (play, scene) => {
    dying.make(play)
    unseat(play, stage, scene, [sitter], 1)
  })
}

/** "Bram is removed", "the leader is interrupted for 10 s" */
export function threatText(threat: Hazard, stage: Stage, nameOf: (id: string) => string | undefined): string {
  if (threat.kind === 'interrupt') return `${leaderName(stage)} is interrupted for ${timeSpan(threat.seconds)}`
  if (threat.kind === 'lose-leader') return `${leaderName(stage)} is removed`
  if (threat.count === Infinity) return `${nameOf(threat.id)} is removed`
  return `${figure(threat.count)} of ${nameOf(threat.id)} ${threat.count > 1 ? 'are' : 'is'} removed`
}

/** R8: the GM says whether it happens, or leaves it to the dice. */
export const faceThreat = (stage: Stage, happens?: boolean): Move =>
  moveOn(stage, 'face a threat', (play, scene) => {
    const threat = stage.threat!
    const check = happens === undefined ? rollUnder(play.roll, 'The threat', threat.chance) : undefined
    const comes = check?.isMet ?? happens
    scene.threatsFaced++
    play.say(`The threat after round ${threat.round} ${comes ? 'comes' : 'passes'}${check ? ` (${check.text})` : ''}.`)
    if (!comes) return
    if (threat.kind === 'interrupt') return interruptLeader(stage, threat.seconds).make(play)
    const isAimedAt = ({ seat, index }: Sitter) => (threat.kind === 'lose' ? seat.source === threat.id : index === 0)
    const sitters = stage.circle.sitters.filter((sitter) => sitter.heads > 0 && isAimedAt(sitter))
    if (sitters.length > 0) unseat(play, stage, scene, sitters, threat.kind === 'lose' ? threat.count : Infinity)
  })

export const abandon = (stage: Stage): Move =>
  moveOn(stage, `abandon ${stage.scene.name}`, (play, scene) => {
    play.say(`${scene.name} is abandoned after ${counted(scene.round, 'round')}.`)
    fail(play, stage, scene, 'abandoned')
  })
