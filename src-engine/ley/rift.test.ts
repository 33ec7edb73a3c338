import { expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { NEXUS, place, SUPER_NEXUS } from '../testing/campaigns'
import { riftChance } from './rift'

const chanceAt = (where, sky, choices) => riftChance(where, sky, resolveRules(choices)).value

test.each([
  [{}, 0, 0],
  [{ time: 'midnight' }, 0, 0],
  [{ season: 'equinox' }, 0.3, 0.6],
  [{ season: 'equinox', time: 'dawn' }, 0.3, 0.6],
  [{ season: 'solstice', time: 'noon' }, 0.4, 0.8],
  [{ season: 'solstice', time: 'dawn' }, 0.7, 1],
  [{ season: 'solstice', time: 'sunset' }, 0.7, 1],
  [{ eclipse: 'lunar' }, 0.77, 1],
  [{ eclipse: 'partial-solar' }, 0.88, 1],
  [{ eclipse: 'total-solar' }, 1, 1],
  [{ season: 'equinox', eclipse: 'lunar' }, 0.839, 1],
  [{ season: 'solstice', time: 'sunset', eclipse: 'partial-solar' }, 0.964, 1],
  [{ season: 'equinox', eclipse: 'total-solar' }, 1, 1],
])('L7: %j opens a rift with chance %d at a nexus and %d at a super-nexus', (sky, ...chances) => {
  expect([chanceAt(NEXUS, sky), chanceAt(SUPER_NEXUS, sky)]).toEqual(chances)
})

test('L7: no rift opens a foot from the nexus', () => {
  expect(chanceAt(place({ lineFeet: 0, nexusFeet: 1, superNexus: true }), { eclipse: 'total-solar' })).toBe(0)
})

test("L4: under the classic draw only the GM's table opens a rift", () => {
  const sky = { time: 'noon', eclipse: 'total-solar' }
  const skyTable = { noon: { riftChance: 0.5 }, 'total-solar': { riftChance: 0.2 } }
  expect(chanceAt(NEXUS, sky, { leyDraw: 'classic' })).toBe(0)
  expect(chanceAt(NEXUS, sky, { leyDraw: 'classic', skyTable })).toBe(0.6)
})
