import { expect, test } from 'vitest'
import { wheelReader } from './wheel'

const wheel = (deltaY, wheelDeltaY, more) => ({ deltaX: 0, deltaMode: 0, timeStamp: 0, deltaY, wheelDeltaY, ...more })
const read = (event, windowZoom = 1) => wheelReader()(event, windowZoom)

test.each([
  ['Linux', wheel(-120, 120), 1],
  ['Windows', wheel(-100, 120), 1],
  ['Windows, set to one line a notch', wheel(-33.3, 120), 1],
  ['Windows, set to one page a notch', wheel(-1, 120, { deltaMode: 2 }), 1],
  ['macOS', wheel(-40, 120), 1],
  ['a window zoomed in', wheel(-99.999996, 99), 1.2],
  ['a window zoomed out', wheel(-172.8, 172), 1 / 1.44],
])('on %s a notch zooms by a fifth, with Ctrl or without', (_, notch, windowZoom) => {
  expect(read(notch, windowZoom)).toEqual({ zoom: 1.2 })
  expect(read({ ...notch, ctrlKey: true }, windowZoom)).toEqual({ zoom: 1.2 })
})

test('a slow notch on macOS, of only four pixels, is still a notch', () => {
  expect(read(wheel(4.000244, -120)).zoom).toBeCloseTo(1 / 1.2)
})

test('notches that arrive together each count, up to three', () => {
  expect(read(wheel(-240, 240)).zoom).toBeCloseTo(1.44)
  expect(read(wheel(-1200, 1200)).zoom).toBeCloseTo(1.728)
})

test('with Ctrl, the eight small steps of a smooth wheel come to one notch', () => {
  expect(read(wheel(-12.5, 15, { ctrlKey: true })).zoom ** 8).toBeCloseTo(1.2)
})

test('a pinch zooms as far as the fingers spread, at any zoom of the window', () => {
  const pixels = -100 * Math.log(1.05)
  expect(read(wheel(pixels, 120, { ctrlKey: true })).zoom).toBeCloseTo(1.05, 9)
  expect(read(wheel(pixels / 1.2, 99, { ctrlKey: true }), 1.2).zoom).toBeCloseTo(1.05, 9)
})

test('two fingers pan, the way that a page would scroll', () => {
  expect(read(wheel(7, -21, { deltaX: -3 }))).toEqual({ pan: { x: 3, y: -7 } })
  expect(read(wheel(6, -6)).pan.y).toBe(-6)
  expect(read(wheel(0, 0, { deltaX: 120 })).pan.x).toBe(-120)
})

test("fingers that chance to move a notch's length go on panning, and after a pause the wheel zooms", () => {
  const next = wheelReader()
  const events = [wheel(31, -93), wheel(40, -120, { timeStamp: 16 }), wheel(40, -120, { timeStamp: 500 })]
  expect(events.flatMap((event) => Object.keys(next(event, 1)))).toEqual(['pan', 'pan', 'zoom'])
})
