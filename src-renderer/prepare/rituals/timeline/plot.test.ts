import { expect, test } from 'vitest'
import { timelinesOf } from '#engine/ritual/timeline/timeline'
import { planFor } from '#engine/testing/rituals'
import { plotOf } from './plot'

test('threats in one round keep their lines there, and their heads apart and in view', () => {
  // Ten pixels a round, from 44.
  const plot = plotOf(timelinesOf(planFor({})), 100, false, 458, 200)
  const markers = plot.markers([39, 10, 10, 39].map((round) => ({ round })))
  expect(markers.map(({ x }) => x)).toEqual([434, 144, 144, 434])
  expect(markers.map(({ headX }) => headX)).toEqual([428, 144, 164, 448])
})
