import { expose } from 'comlink'
import { bestDates, pilgrimagesFor } from '#engine/ritual/dates/best-dates'
import type { RitualSetup } from '#engine/ritual/setup'
import { dayPage, yearPage } from '#engine/ley/almanac'

const astronomer = {
  yearPage,
  dayPage,
  datesFor: (setup: RitualSetup) => ({ ...bestDates(setup), pilgrimages: pilgrimagesFor(setup) }),
}

export type Astronomer = typeof astronomer

expose(astronomer)
