/** How many numbers each command of an SVG path takes at a time. */
const ARITY: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 }
const NUMBER = /\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*(?:,(?=\s*[+\-.\d]))?/g

function isCommand(command: string): boolean {
  const arity = ARITY[command[0]!.toLowerCase()]
  const rest = command.slice(1)
  const numbers = Array.from(rest.matchAll(NUMBER), ([, number]) => number!)
  if (arity === undefined || rest.replace(NUMBER, '').trim() !== '') return false
  if (arity === 0) return numbers.length === 0
  const isArcFlag = (i: number) => arity === ARITY.a && [3, 4].includes(i % arity)
  const hasSoundFlags = numbers.every((number, i) => !isArcFlag(i) || number === '0' || number === '1')
  return numbers.length > 0 && numbers.length % arity === 0 && hasSoundFlags
}

/** Whether a browser can draw the whole of this as a path. No text at all is a path with no strokes. */
export const isPathData = (text: string): boolean =>
  text === '' || (/^m/i.test(text) && text.split(/(?=[a-z])/i).every(isCommand))
