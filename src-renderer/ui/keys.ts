// Which shortcut a key press is, on any keyboard layout.

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

/** By where they are on a US keyboard, for layouts that have them somewhere awkward. */
const SIGNS_BY_CODE: Record<string, string> = { Slash: '/', Minus: '-', Equal: '=' }

const KEY_NAMES: Record<string, string> = { '+': 'Plus', '=': 'Plus', Backspace: 'Delete' }

const isLetter = (key: string) => /^[a-z]$/i.test(key)
const isDigit = (key: string) => /^\d$/.test(key)
const isSign = (key: string) => /^[\p{P}\p{S}]$/u.test(key)
const isOtherAlphabet = (key: string) => /^[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key)

/** What the key may stand for, the likeliest first. */
function keysMeant({ key, code, shiftKey }: KeyPress): string[] {
  // Dvorak, French and German keyboards move their letters, and a shortcut follows its letter.
  if (isLetter(key) || isDigit(key)) return [key.toUpperCase()]
  // A Russian or Greek keyboard has the Latin letters too, in their US places.
  if (code.startsWith('Key') && isOtherAlphabet(key)) return [code.replace('Key', '')]
  // A French or Czech one has signs on the row of digits.
  if (code.startsWith('Digit') && !shiftKey) return [code.replace('Digit', '')]
  const sign = SIGNS_BY_CODE[code]
  return sign ? [key, sign] : [key.replace('Arrow', '')]
}

/** The shortcuts that this press may be, in Electron's notation, the likeliest first. */
export function acceleratorsOf(press: KeyPress, isMac: boolean): string[] {
  const [isCommand, isOtherModifier] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey]
  if (isOtherModifier) return []
  return keysMeant(press).map((key) => {
    // Some layouts need Shift to type a digit or a sign at all.
    const isShifted = press.shiftKey && !isDigit(key) && !isSign(key)
    const parts = [isCommand && 'CmdOrCtrl', press.altKey && 'Alt', isShifted && 'Shift', KEY_NAMES[key] ?? key]
    const accelerator = parts.filter(Boolean).join('+')
    return accelerator === 'CmdOrCtrl+Y' ? 'CmdOrCtrl+Shift+Z' : accelerator
  })
}
