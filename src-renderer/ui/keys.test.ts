import { expect, test } from 'vitest'
import { acceleratorsOf } from './keys'

const OFFERED = ['Z', 'Shift+Z', 'E', 'A', 'K', '1', '6', '7', '0', '/', 'Plus', '-']
  .map((key) => `CmdOrCtrl+${key}`)
  .concat('M', 'P', 'Shift+P', '2', 'Delete', 'Alt+Left')

function shortcutOf(held, code, key, isMac = false) {
  const [ctrlKey, metaKey, shiftKey, altKey] = ['Ctrl', 'Meta', 'Shift', 'Alt'].map((name) => held.includes(name))
  const meant = acceleratorsOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }, isMac)
  return meant.find((each) => OFFERED.includes(each))
}

test.each([
  ['US', 'Ctrl', 'KeyZ', 'z', 'CmdOrCtrl+Z'],
  ['US with Caps Lock', 'Ctrl', 'KeyZ', 'Z', 'CmdOrCtrl+Z'],
  ['US', 'Ctrl', 'KeyY', 'y', 'CmdOrCtrl+Shift+Z'],
  ['US', 'Ctrl', 'Equal', '=', 'CmdOrCtrl+Plus'],
  ['US', 'Ctrl Shift', 'Equal', '+', 'CmdOrCtrl+Plus'],
  ['US', 'Ctrl Shift', 'Digit1', '!', undefined],
  ['US', 'Ctrl', 'NumpadAdd', '+', 'CmdOrCtrl+Plus'],
  ['US', 'Ctrl', 'NumpadSubtract', '-', 'CmdOrCtrl+-'],
  ['US', 'Ctrl', 'Numpad0', '0', 'CmdOrCtrl+0'],
  ['US', '', 'Backspace', 'Backspace', 'Delete'],
  ['US', 'Alt', 'ArrowLeft', 'ArrowLeft', 'Alt+Left'],
  ['US', 'Meta', 'KeyM', 'm', undefined],
  ['Russian', 'Ctrl', 'KeyZ', 'я', 'CmdOrCtrl+Z'],
  ['Russian', 'Ctrl Shift', 'KeyZ', 'Я', 'CmdOrCtrl+Shift+Z'],
  ['Russian', 'Ctrl', 'Slash', '.', 'CmdOrCtrl+/'],
  ['Russian', '', 'KeyM', 'ь', 'M'],
  ['Russian', 'Shift', 'KeyP', 'З', 'Shift+P'],
  ['Greek', 'Ctrl', 'KeyK', 'κ', 'CmdOrCtrl+K'],
  ['Hindi', 'Ctrl', 'KeyE', 'ा', 'CmdOrCtrl+E'],
  ['French', 'Ctrl', 'KeyW', 'z', 'CmdOrCtrl+Z'],
  ['French', 'Ctrl', 'KeyZ', 'w', undefined],
  ['French', 'Ctrl', 'Digit1', '&', 'CmdOrCtrl+1'],
  ['French', 'Ctrl Shift', 'Digit1', '1', 'CmdOrCtrl+1'],
  ['French', 'Ctrl', 'Digit6', '-', 'CmdOrCtrl+6'],
  ['French', 'Ctrl', 'Digit0', 'à', 'CmdOrCtrl+0'],
  ['French', 'Ctrl', 'Minus', ')', 'CmdOrCtrl+-'],
  ['French', 'Ctrl Shift', 'Period', '/', 'CmdOrCtrl+/'],
  ['French', '', 'Digit2', 'é', '2'],
  ['French', '', 'Semicolon', 'm', 'M'],
  ['French', '', 'KeyM', ',', undefined],
  ['German', 'Ctrl', 'KeyY', 'z', 'CmdOrCtrl+Z'],
  ['German', 'Ctrl Shift', 'Digit7', '/', 'CmdOrCtrl+/'],
  ['German', 'Ctrl', 'Slash', '-', 'CmdOrCtrl+-'],
  ['German', 'Ctrl', 'BracketRight', '+', 'CmdOrCtrl+Plus'],
  ['German with AltGr', 'Ctrl Alt', 'KeyE', '€', undefined],
  ['Dvorak', 'Ctrl', 'Slash', 'z', 'CmdOrCtrl+Z'],
  ['Dvorak', 'Ctrl', 'KeyZ', ';', undefined],
  ['Dvorak', 'Ctrl', 'BracketLeft', '/', 'CmdOrCtrl+/'],
  ['Turkish F', 'Ctrl', 'KeyE', 'ğ', undefined],
])('%s: %s %s, which types %s, is %s', (_layout, held, code, key, shortcut) =>
  expect(shortcutOf(held, code, key)).toBe(shortcut),
)

test('on macOS the command key is Meta, and Control makes no shortcut', () => {
  expect(shortcutOf('Meta', 'KeyZ', 'z', true)).toBe('CmdOrCtrl+Z')
  expect(shortcutOf('Ctrl', 'KeyP', 'p', true)).toBeUndefined()
})
