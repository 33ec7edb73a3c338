// What a press on any canvas means: selecting, dragging or panning. The canvas says only what is under it.
import { toggled } from '../ui/toggled'
import { isInside, type Bounds, type Spot } from './geometry'
import type { PressIntent } from './gesture'

/** Something on a canvas that can be pressed. Unless it has a `drag`, dragging it pans. */
export interface Handle<Token = never> extends Pick<PressIntent, 'click' | 'drag'> {
  /** For what can be selected along with others. */
  token?: Token
  /** For what is selected alone. It runs at the press. */
  select?(): void
  cursor?: string
  title?: string
}

interface TokenSelection<Token> {
  all(): readonly Token[]
  selected(): readonly Token[]
  select(tokens: Token[]): void
}

export interface Press {
  button?: 'main' | 'middle' | 'menu'
  isShift?: boolean
}

export interface Surface<Token extends Spot = never> {
  /** Nothing, for open ground. The press is empty while the pointer only hovers. */
  handleAt(spot: Spot, press: Press): Handle<Token> | undefined
  selection?: TokenSelection<Token>
}

/** On macOS a click with Ctrl is a right click. */
export const buttonOf = ({ button, ctrlKey }: Pick<MouseEvent, 'button' | 'ctrlKey'>, isMac: boolean) =>
  button === 0 && ctrlKey && isMac ? 'menu' : (['main', 'middle', 'menu'] as const)[button]

interface View {
  /** The canvas's place in the window. */
  within: Bounds
  inWindow(spot: Spot): Spot
  pan?(by: Spot): void
}

/** Selects what a press selects at once, and gives what it may go on to do. */
export function pressOn<Token extends Spot>(
  { handleAt, selection }: Surface<Token>,
  spot: Spot,
  press: Press,
  { within, inWindow, pan }: View,
): PressIntent | undefined {
  if (press.button === 'middle') return { pan }
  const handle = press.button && handleAt(spot, press)
  const { token, select, click, drag } = handle ?? {}
  const selected = selection?.selected() ?? []
  if (token && press.button === 'main' && press.isShift) return void selection?.select(toggled(selected, token))
  // The rest of a selection stays until the release, so that it can be dragged along or given to the menu.
  if (token && !selected.includes(token)) selection?.select([token])
  select?.()

  if (press.button !== 'main') return undefined
  if (handle) return { click: click ?? (token && (() => selection?.select([token]))), drag, pan }
  if (!selection || !press.isShift) return { click: () => selection?.select([]), pan }
  const inBox = (box: Bounds) => selection.all().filter((each) => isInside(box, inWindow(each)))
  return { box: { within, select: (box) => selection.select([...new Set([...selection.selected(), ...inBox(box)])]) } }
}
