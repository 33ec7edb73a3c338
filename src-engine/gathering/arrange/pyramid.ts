import { passedOn } from '../limits'
import { ASIDE, LEADER, mayGive, needsSlot, ROOT, type Search, type SearchNode, type Solution } from './search'

/** A tree of nodes that knows its supply after each move, at the cost of one walk to the root, and can take moves back. */
export class Pyramid {
  readonly receivers: Solution
  readonly givers: number[][]
  private readonly nodes: SearchNode[]
  private readonly offered: Float64Array
  private readonly granted: Float64Array
  private readonly freeSlots: Float64Array
  private peopleLeft: number
  /** Pairs of a node and the receiver that it had, since the last `settle`. */
  private readonly moves: number[] = []

  constructor({ nodes, mostPeople }: Search) {
    this.nodes = nodes
    this.receivers = new Int32Array(nodes.length).fill(ASIDE)
    this.givers = nodes.map(() => [])
    this.offered = Float64Array.from(nodes, ({ own }) => own)
    this.granted = Float64Array.from(nodes, ({ granted }) => granted)
    this.freeSlots = Float64Array.from(nodes, ({ slots }) => slots)
    this.peopleLeft = mostPeople + nodes[LEADER]!.people
    this.relink(LEADER, ROOT)
  }

  get supply(): number {
    return this.offered[ROOT]! + this.granted[ROOT]!
  }

  hasSlot(receiver: number): boolean {
    return this.freeSlots[receiver]! > 0
  }

  /** Stands a node aside, with its givers still on it. */
  lift(giver: number): void {
    this.moves.push(giver, this.receivers[giver]!)
    this.relink(giver, ASIDE)
  }

  /** Links a node that stands aside, if the rules allow it. */
  hang(giver: number, receiver: number): boolean {
    if (receiver === ASIDE) return true
    const node = this.nodes[giver]!
    if (node.people > Math.max(0, this.peopleLeft) || (needsSlot(node) && !this.hasSlot(receiver))) return false
    if (!mayGive(node, receiver, this.nodes)) return false
    for (let above = receiver; above !== ASIDE; above = this.receivers[above]!) {
      if (above === giver) return false
    }
    this.moves.push(giver, ASIDE)
    this.relink(giver, receiver)
    return true
  }

  settle(): void {
    this.moves.length = 0
  }

  takeBack(): void {
    while (this.moves.length > 0) {
      const receiver = this.moves.pop()!
      this.relink(this.moves.pop()!, receiver)
    }
  }

  private relink(giver: number, receiver: number): void {
    const before = this.receivers[giver]!
    if (before !== ASIDE) {
      const siblings = this.givers[before]!
      siblings[siblings.lastIndexOf(giver)] = siblings.at(-1)!
      siblings.pop()
      this.count(giver, before, -1)
    }
    this.receivers[giver] = receiver
    if (receiver !== ASIDE) {
      this.givers[receiver]!.push(giver)
      this.count(giver, receiver, 1)
    }
  }

  /** `pour`, by differences: what the giver passes on is added to or taken from each receiver above him. */
  private count(giver: number, receiver: number, sign: 1 | -1): void {
    const { nodes, offered } = this
    const node = nodes[giver]!
    if (needsSlot(node)) this.freeSlots[receiver]! -= sign
    this.peopleLeft -= sign * node.people
    let ordinary = sign * passedOn(offered[giver]!, node.room)
    let granted = node.sharesPatron ? sign * this.granted[giver]! : 0
    for (let at = receiver; at !== ASIDE && (ordinary !== 0 || granted !== 0); at = this.receivers[at]!) {
      const { room, sharesPatron } = nodes[at]!
      const passed = passedOn(offered[at]!, room)
      offered[at]! += ordinary
      this.granted[at]! += granted
      ordinary = passedOn(offered[at]!, room) - passed
      if (!sharesPatron) granted = 0
    }
  }
}
