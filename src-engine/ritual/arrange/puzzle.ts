// Arranging, as numbers alone: pieces to hang in a tree so that the most reaches its root.
import type { Id } from '../../base/fields'

export const CIRCLE_PIECE = 0
export const LEADER_PIECE = 1
/** The receiver of a piece that stands aside. */
export const ASIDE = -1

/** One head, or a fetish that more than one mage could open. */
export interface Piece {
  source: Id
  /** Its own energy, and that of any links to it that are settled already. */
  own: number
  room: number
  granted: number
  /** G7: whether granted energy can pass through it. */
  sharesPatron: boolean
  /** G2, G5: how many more living givers it can take. */
  slots: number
  /** The living people that linking it brings in: itself, and those pinned to it. */
  people: number
  takesByForce: boolean
  isWilling: boolean
  /** For a fetish or a pinned mage, the only receivers that it may have. Such a piece needs no slot. */
  receivers?: number[]
}

export interface Puzzle {
  /** The circle, the leader, and then the rest. */
  pieces: Piece[]
  /** The most people that the pieces after the leader may bring in. */
  headLimit: number
}

/** For each piece, the index of its receiver. */
export type Solution = Int32Array

export const needsSlot = ({ receivers }: Piece): boolean => receivers === undefined

/** Whether there is a slot is another question. */
export function mayGive(giver: Piece, receiver: number, pieces: readonly Piece[]): boolean {
  return giver.receivers?.includes(receiver) ?? (giver.isWilling || pieces[receiver]!.takesByForce)
}

export function blankSolution({ pieces }: Puzzle): Solution {
  const solution = new Int32Array(pieces.length).fill(ASIDE)
  solution[LEADER_PIECE] = CIRCLE_PIECE
  return solution
}
