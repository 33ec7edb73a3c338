import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { GestureMachine } from './gesture'

const at = (x, y = 0) => ({ x, y })

/** Its editor remembers what it shows and what it has performed. */
function newMachine() {
  const editor = {
    shown: undefined,
    performed: [],
    preview: (edit) => void (editor.shown = edit),
    perform: (edit) => void editor.performed.push(edit),
  }
  const machine = Object.assign(new GestureMachine(), { editor })
  return { machine, editor, state: () => machine.state.value.name }
}

const moving = () => (spot) => ({ edit: `move to ${spot.x}`, isPreviewed: true })

test('a press that moves four pixels is a click, and one that moves five is a drag even if it comes back', () => {
  const { machine, editor, state } = newMachine()
  const click = vi.fn()
  machine.press(at(0), { click, drag: moving })
  machine.move(at(4))
  expect(state()).toBe('pointing')
  machine.release(at(4))
  expect([click.mock.calls.length, editor.performed]).toEqual([1, []])

  machine.press(at(0), { click, drag: moving })
  machine.move(at(3, 4))
  expect(state()).toBe('dragging')
  machine.release(at(0))
  expect([click.mock.calls.length, editor.performed]).toEqual([1, ['move to 0']])
})

test('a drag begins once, previews each move, and performs only the edit where it is let go', () => {
  const { machine, editor, state } = newMachine()
  const drag = vi.fn(moving)
  machine.press(at(0), { drag })
  expect(drag).not.toHaveBeenCalled()
  machine.move(at(10))
  machine.move(at(20))
  expect(editor).toMatchObject({ shown: 'move to 20', performed: [] })
  machine.release(at(21))
  expect(editor).toMatchObject({ shown: undefined, performed: ['move to 21'] })
  expect([state(), drag.mock.calls.length]).toEqual(['idle', 1])
})

test('an edit is previewed only if the drag asks, and where a drag has no answer its last outcome stands', () => {
  const { machine, editor } = newMachine()
  machine.press(at(0), { drag: () => (spot) => (spot.x <= 100 ? { edit: `link at ${spot.x}` } : undefined) })
  machine.move(at(90))
  expect(editor.shown).toBeUndefined()
  machine.release(at(150))
  expect(editor.performed).toEqual(['link at 90'])
})

test('a refused edit ends the drag and its preview, and what should follow the edit is not done', () => {
  const { machine, editor, state } = newMachine()
  const [beforeEdit, onDrop] = [vi.fn(), vi.fn()]
  editor.perform = () => {
    throw new Error('Refused')
  }
  machine.press(at(0), { drag: () => () => ({ edit: 'too far', isPreviewed: true, beforeEdit, onDrop }) })
  machine.move(at(10))
  expect(() => machine.release(at(10))).toThrow('Refused')
  expect([state(), editor.shown]).toEqual(['idle', undefined])
  expect([beforeEdit.mock.calls.length, onDrop.mock.calls.length]).toEqual([1, 0])
})

test('a pan follows the pointer from the press, the slack included', () => {
  const { machine, state } = newMachine()
  const pan = vi.fn()
  machine.press(at(10, 10), { pan })
  for (const spot of [at(12, 10), at(20, 15), at(18, 25)]) machine.move(spot)
  expect(state()).toBe('panning')
  expect(pan.mock.calls.flat()).toEqual([at(10, 5), at(-2, 10)])
})

test('a box may be dragged any way, stops at the edge of its canvas, and selects when it is let go', () => {
  const { machine, state } = newMachine()
  const select = vi.fn()
  machine.press(at(50, 60), { box: { within: { left: 20, top: 0, right: 100, bottom: 100 }, select } })
  machine.move(at(70, 70))
  expect([state(), select.mock.calls]).toEqual(['box-selecting', []])
  machine.release(at(5, 30))
  expect(select.mock.calls).toEqual([[{ left: 20, top: 30, right: 50, bottom: 60 }]])
})

test('whatever happens, a press does at most one thing, none if it is cancelled, and leaves no preview', () => {
  const event = fc.tuple(
    fc.constantFrom('click', 'drag', 'box', 'pan', 'move', 'move', 'release', 'cancel'),
    fc.integer({ min: 0, max: 12 }),
  )
  const property = fc.property(fc.array(event, { maxLength: 30, size: 'max' }), (events) => {
    const { machine, editor, state } = newMachine()
    const done = editor.performed
    const box = { within: { left: 0, top: 0, right: 9, bottom: 9 }, select: () => done.push('box') }
    const intents = { click: {}, drag: { drag: moving }, box: { box }, pan: { pan: () => undefined } }
    let isPressed = false
    for (const [kind, x] of events) {
      if (kind in intents) machine.press(at(x), { click: () => done.push('click'), ...intents[kind] })
      else machine[kind](at(x))
      expect(done.splice(0).length).toBeLessThanOrEqual(kind === 'release' && isPressed ? 1 : 0)
      if (kind !== 'move') isPressed = kind in intents
      if (!isPressed) expect(state()).toBe('idle')
      expect(editor.shown !== undefined).toBe(state() === 'dragging')
    }
  })
  fc.assert(property, { numRuns: 300 })
})
