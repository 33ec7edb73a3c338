// One step of play with every die asked for and every outcome told, for the replay and for the table.
import type { Id } from '../../campaign/records/fields'
import type { Step } from '../../campaign/records/site'
import { leastOf, mostOf, type Dice } from '../../dice/notation'
import { damageText } from '../../ward/damage'
import { contactOf, type Board, type Trap } from './board'
import { roundsOf } from '../odds/harm'
import * as log from './log'
import { Play, type Occasion, type Referee } from './play'
import { restore, stateOf, type SiteState } from './state'

/** `empower` sets off each inflict that has not yet fired (T1). A touch is one round of a step. */
export type SiteEvent = { kind: 'empower' } | ({ kind: 'touch' } & Omit<Step, 'times'>)

/** The answer is what the dice show, with no bonus added: for damage each round, over all its rounds. */
export interface RollRequest {
  kind: 'save' | 'damage'
  /** Who rolls, or takes the damage. */
  thing: Id
  ward: Id
  /** Who rolls what, and why. */
  label: string
  dice: Dice
  rounds: number
  least: number
  most: number
}

/** Undefined where the dice are still to be rolled. */
export type Roll = (request: RollRequest) => number | undefined

export interface StepResult {
  state: SiteState
  log: log.LogLine[]
  /** The roll that got no answer. The log stops there and the state is unchanged: play the event again with it. */
  awaiting?: RollRequest
}

const D20: Dice = [{ times: 1, rolls: [{ count: 1, sides: 20 }] }]

class Narrator implements Referee {
  readonly play: Play
  readonly lines: log.LogLine[] = []
  readonly struck: SiteState['hits']
  awaiting: RollRequest | undefined

  constructor(
    private readonly board: Board,
    state: SiteState,
    private readonly roll: Roll,
  ) {
    this.play = new Play(board, this)
    this.struck = state.hits.map((hit) => ({ ...hit }))
    restore(this.play, state)
  }

  fails({ ward }: Trap, index: number, occasion: Occasion): boolean {
    const thing = this.board.things[index]!
    const label = log.saveCall(ward, thing, occasion)
    const die = this.ask({ kind: 'save', thing: thing.id, ward: ward.id, label, dice: D20, rounds: 1 })
    if (die === undefined) return false
    const isFailure = die + thing.saveBonus < ward.saveTarget
    this.tell(log.saved(ward, thing, occasion, die, isFailure))
    return isFailure
  }

  fires(trap: Trap): void {
    this.tell(...log.fired(this.play, trap))
  }

  hits({ ward }: Trap, index: number): void {
    const thing = this.board.things[index]!
    const who = { thing: thing.id, ward: ward.id }
    const { damage } = ward
    const label = damage ? `${ward.name} does ${damageText(damage)} to ${thing.name}.` : ''
    const amount = damage && this.ask({ kind: 'damage', ...who, label, dice: damage.dice, rounds: roundsOf(damage) })
    this.tell(log.hit(this.board, ward, thing, amount))

    const earlier = this.struck.find((hit) => hit.thing === thing.id && hit.ward === ward.id)
    if (earlier) Object.assign(earlier, { times: earlier.times + 1, damage: earlier.damage + (amount ?? 0) })
    else this.struck.push({ ...who, times: 1, damage: amount ?? 0 })
  }

  ignores({ ward }: Trap, index: number): void {
    this.tell(log.ignored(ward, this.board.things[index]!))
  }

  tell(...lines: log.LogLine[]): void {
    if (!this.awaiting) this.lines.push(...lines)
  }

  private ask(wanted: Omit<RollRequest, 'least' | 'most'>): number | undefined {
    if (this.awaiting) return undefined
    const request = {
      ...wanted,
      least: leastOf(wanted.dice) * wanted.rounds,
      most: mostOf(wanted.dice) * wanted.rounds,
    }
    const answer = this.roll(request)
    if (answer === undefined) this.awaiting = request
    return answer
  }
}

/** The event must name only things that are on the board. */
export function step(board: Board, state: SiteState, event: SiteEvent, roll: Roll): StepResult {
  const narrator = new Narrator(board, state, roll)
  const { play, lines, struck } = narrator
  if (event.kind === 'empower') {
    play.empower()
  } else {
    const contact = contactOf(board, { ...event, times: 1 })
    narrator.tell(...log.beforeTouch(play, contact))
    play.touch(contact)
  }
  const { awaiting } = narrator
  return awaiting ? { state, log: lines, awaiting } : { state: stateOf(play, struck), log: lines }
}
