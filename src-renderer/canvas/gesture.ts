// What one press of the pointer does, from begin through preview to commit. Positions are in the window's pixels.
import { shallowRef, type VNode } from 'vue'
import { clamped } from '#engine/base/arithmetic'
import type { Edit } from '#engine/campaign/edits/edit'
import { boundsOf, distance, type Bounds, type Spot } from './geometry'

/** What letting go at one place would do. */
export interface DragOutcome {
  edit?: Edit
  /** Until the drop, the window shows the campaign as the edit would leave it. */
  isPreviewed?: boolean
  /** Shown beside the pointer, with the icon and the rule that it would break. */
  caption?: string
  icon?: VNode
  objection?: string
  beforeEdit?(): void
  /** After the edit, if there is one. */
  onDrop?(): void
}

/** Made as a drag begins, from the campaign as it then is. Where it gives nothing, its last outcome stands. */
export type Drag<Outcome = DragOutcome> = (at: Spot) => Outcome | undefined

/** What a press becomes: a click if it is let go where it is, and otherwise the first of the rest that is given. */
export interface PressIntent {
  click?(): void
  drag?(): Drag
  box?: { within: Bounds; select(box: Bounds): void }
  pan?(by: Spot): void
}

type State =
  | { name: 'idle' }
  | { name: 'pointing'; from: Spot; intent: PressIntent }
  | { name: 'dragging'; at: Spot; drag: Drag; outcome?: DragOutcome }
  | { name: 'box-selecting'; from: Spot; box: Bounds; within: Bounds; select(box: Bounds): void }
  | { name: 'panning'; at: Spot; pan(by: Spot): void }

/** A hand moves this far in an honest click. */
const SLACK_PIXELS = 4

export class GestureMachine {
  readonly state = shallowRef<State>({ name: 'idle' })
  editor?: { preview(edit: Edit | undefined): void; perform(edit: Edit): void }

  press(from: Spot, intent: PressIntent): void {
    this.enter({ name: 'pointing', from, intent })
  }

  move(at: Spot): void {
    if (this.state.value.name !== 'idle') this.enter(moved(this.state.value, at))
  }

  release(at: Spot): void {
    try {
      const state = this.state.value.name === 'pointing' ? this.state.value : moved(this.state.value, at)
      if (state.name === 'pointing') state.intent.click?.()
      if (state.name === 'box-selecting') state.select(state.box)
      if (state.name === 'dragging' && state.outcome) this.commit(state.outcome)
    } finally {
      this.cancel()
    }
  }

  cancel(): void {
    if (this.state.value.name !== 'idle') this.enter({ name: 'idle' })
  }

  private commit({ beforeEdit, edit, onDrop }: DragOutcome): void {
    beforeEdit?.()
    if (edit) this.editor!.perform(edit)
    onDrop?.()
  }

  private enter(state: State): void {
    this.state.value = state
    this.editor?.preview(state.name === 'dragging' && state.outcome?.isPreviewed ? state.outcome.edit : undefined)
  }
}

function moved(state: State, at: Spot): State {
  switch (state.name) {
    case 'idle':
      return state
    case 'pointing':
      return distance(state.from, at) <= SLACK_PIXELS ? state : moved(begun(state.from, state.intent), at)
    case 'dragging':
      return { ...state, at, outcome: state.drag(at) ?? state.outcome }
    case 'box-selecting': {
      const { left, top, right, bottom } = state.within
      return { ...state, box: boundsOf([state.from, { x: clamped(at.x, left, right), y: clamped(at.y, top, bottom) }]) }
    }
    case 'panning':
      state.pan({ x: at.x - state.at.x, y: at.y - state.at.y })
      return { ...state, at }
  }
}

function begun(from: Spot, { drag, box, pan }: PressIntent): State {
  if (drag) return { name: 'dragging', at: from, drag: drag() }
  if (box) return { name: 'box-selecting', from, box: boundsOf([from]), ...box }
  return pan ? { name: 'panning', at: from, pan } : { name: 'idle' }
}

/** There is one pointer, and so one gesture at a time. */
export const gestures = new GestureMachine()
