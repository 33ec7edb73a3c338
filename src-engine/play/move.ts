// A move of play: an edit that may roll dice, and that says in the log what happened.
import { current } from 'immer'
import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import type { Random } from '../dice/random'
import type { Roller } from '../dice/roller'
import { writeInLog } from './log'
import { keepCommitments } from './ritual/commitments'

/** What a move is made with. */
export interface MoveContext {
  draft: Campaign
  /** The campaign as the move found it. */
  before: Campaign
  roll: Roller
  /** For what nobody would roll by hand, such as the pools of a crowd. */
  random: Random
  /** Writes a line in the log. */
  say(text: string): void
}

export interface Move {
  /** Completes "Undo ...". */
  label: string
  make(play: MoveContext): void
}

/** `hear` is told each line as it goes into the log. */
export const editFor = (
  move: Move,
  dice: Pick<MoveContext, 'roll' | 'random'>,
  hear?: (text: string) => void,
): Edit => ({
  label: move.label,
  apply(draft, before) {
    function say(text: string) {
      writeInLog(draft, text)
      hear?.(text)
    }
    move.make({ ...dice, draft, before, say })
    if (before.scenes.order.length > 0) keepCommitments(before, current(draft))
  },
})
