import { expect, test } from 'vitest'
import { planFor } from '../../testing/rituals'
import { windowsOf } from './sky-windows'

const SKY = [
  { fromSeconds: 0, sky: {} },
  { fromSeconds: 150, sky: { eclipse: 'total-solar' } },
  { fromSeconds: 300, sky: { eclipse: 'partial-solar' } },
]
const windowsAt = (place) => windowsOf({ ...planFor({ place }).setup, sky: SKY }, 40)

test('the window is the richest stretch of sky, in rounds', () => {
  expect(windowsAt({ nexusFeet: 0 })).toEqual([{ from: 10, to: 20, name: 'Total solar eclipse' }])
})

test('where the sky adds nothing, there is no window to hit', () => {
  expect(windowsAt({ lineFeet: 0 })).toEqual([])
})
