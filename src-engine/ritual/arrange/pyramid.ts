import { ASIDE, CIRCLE_PIECE, needsSlot, LEADER_PIECE, mayGive, type Piece, type Puzzle, type Solution } from './puzzle'

/** A tree of pieces that knows its worth after each move, at the cost of one walk to the root, and can take moves back. */
export class Pyramid {
  readonly receivers: Solution
  readonly givers: number[][]
  private readonly pieces: Piece[]
  private readonly offered: Float64Array
  private readonly granted: Float64Array
  private readonly freeSlots: Float64Array
  private headsLeft: number
  /** Pairs of a piece and the receiver that it had, since the last `settle`. */
  private readonly moves: number[] = []

  constructor({ pieces, headLimit }: Puzzle) {
    this.pieces = pieces
    this.receivers = new Int32Array(pieces.length).fill(ASIDE)
    this.givers = pieces.map(() => [])
    this.offered = Float64Array.from(pieces, ({ own }) => own)
    this.granted = Float64Array.from(pieces, ({ granted }) => granted)
    this.freeSlots = Float64Array.from(pieces, ({ slots }) => slots)
    this.headsLeft = headLimit + pieces[LEADER_PIECE]!.people
    this.relink(LEADER_PIECE, CIRCLE_PIECE)
  }

  get worth(): number {
    return this.offered[CIRCLE_PIECE]! + this.granted[CIRCLE_PIECE]!
  }

  hasSlot(receiver: number): boolean {
    return this.freeSlots[receiver]! > 0
  }

  /** Stands a piece aside, with its givers still on it. */
  lift(giver: number): void {
    this.moves.push(giver, this.receivers[giver]!)
    this.relink(giver, ASIDE)
  }

  /** Links a piece that stands aside, if the rules allow it. */
  hang(giver: number, receiver: number): boolean {
    if (receiver === ASIDE) return true
    const piece = this.pieces[giver]!
    if (piece.people > Math.max(0, this.headsLeft) || (needsSlot(piece) && !this.hasSlot(receiver))) return false
    if (!mayGive(piece, receiver, this.pieces)) return false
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

  /** G6 and G7 as differences: what the giver passes on is added to or taken from each receiver above him. */
  private count(giver: number, receiver: number, sign: 1 | -1): void {
    const { pieces, offered } = this
    const piece = pieces[giver]!
    if (needsSlot(piece)) this.freeSlots[receiver]! -= sign
    this.headsLeft -= sign * piece.people
    let ordinary = sign * Math.min(piece.room, offered[giver]!)
    let granted = piece.sharesPatron ? sign * this.granted[giver]! : 0
    for (let at = receiver; at !== ASIDE && (ordinary !== 0 || granted !== 0); at = this.receivers[at]!) {
      const { room, sharesPatron } = pieces[at]!
      const passed = Math.min(room, offered[at]!)
      offered[at]! += ordinary
      this.granted[at]! += granted
      ordinary = Math.min(room, offered[at]!) - passed
      if (!sharesPatron) granted = 0
    }
  }
}
