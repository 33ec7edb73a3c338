import { expect, test, vi } from 'vitest'
import { GestureMachine } from './gesture'
import { buttonOf, pressOn } from './surface'

const TOKENS = [...'abc'].map((name, i) => ({ name, x: 10 * (i + 1), y: 10 }))
const [A, B, C] = TOKENS
const GROUND = { x: 5, y: 0 }

/** The tokens on a canvas that shows them at twice their size. `act` presses, perhaps drags, and lets go. */
function canvasWith(...selected) {
  const machine = new GestureMachine()
  const [pan, dropped] = [vi.fn(), vi.fn()]
  const names = () => selected.map(({ name }) => name).join('')
  const inWindow = ({ x, y }) => ({ x: 2 * x, y: 2 * y })
  const surface = {
    handleAt: (token) => (token.name ? { token, drag: () => () => ({ onDrop: () => dropped(names()) }) } : undefined),
    selection: { all: () => TOKENS, selected: () => selected, select: (tokens) => (selected = tokens) },
  }
  function act(press, from, to = from) {
    const view = { within: { left: 0, top: 0, right: 200, bottom: 200 }, inWindow, pan }
    const intent = pressOn(surface, from, { button: 'main', ...press }, view)
    if (intent) machine.press(inWindow(from), intent)
    machine.move(inWindow(to))
    machine.release(inWindow(to))
    return names()
  }
  return { act, pan, dropped }
}

test('a click selects one token alone, and a click on the ground selects nothing', () => {
  expect(canvasWith(A, B).act({}, C)).toBe('c')
  expect(canvasWith(A, B).act({}, B)).toBe('b')
  expect(canvasWith(A, B).act({}, GROUND)).toBe('')
})

test('Shift adds a token or takes it out, and with a box adds all that is inside', () => {
  const { act } = canvasWith(B)
  expect([C, B, GROUND].map((spot) => act({ isShift: true }, spot))).toEqual(['bc', 'c', 'c'])
  expect(act({ isShift: true }, GROUND, { x: 25, y: 15 })).toBe('cab')
})

test('a selected token drags the rest along, and any other is dragged alone', () => {
  const { act, dropped } = canvasWith(A, B)
  act({}, B, GROUND)
  act({}, C, GROUND)
  expect(dropped.mock.calls.flat()).toEqual(['ab', 'c'])
})

test('dragging the ground pans, as the middle button does anywhere, and the selection stays', () => {
  const { act, pan, dropped } = canvasWith(A)
  expect([act({}, GROUND, A), act({ button: 'middle' }, B, C)]).toEqual(['a', 'a'])
  expect(pan).toHaveBeenCalledWith({ x: 10, y: 20 })
  expect(pan).toHaveBeenCalledWith({ x: 20, y: 0 })
  expect(dropped).not.toHaveBeenCalled()
})

test('a press for the menu keeps the selection that it is on, and neither clicks nor drags', () => {
  const { act, dropped } = canvasWith(A, B)
  const menu = { button: 'menu' }
  expect([act(menu, B), act(menu, GROUND), act(menu, C, A)]).toEqual(['ab', 'ab', 'c'])
  expect(dropped).not.toHaveBeenCalled()
})

test('a click with Ctrl is for the menu on macOS, and only there', () => {
  expect([true, false].map((isMac) => buttonOf({ button: 0, ctrlKey: true }, isMac))).toEqual(['menu', 'main'])
  expect([0, 1, 2, 3].map((button) => buttonOf({ button }, true))).toEqual(['main', 'middle', 'menu', undefined])
})
