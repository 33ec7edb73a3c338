import { expose } from 'comlink'
import { bestDates, eclipseTripsFor } from '#engine/ritual/dates/best-dates'
import type { RitualSetup } from '#engine/ritual/setup'
import { dayPage, yearPage } from '#engine/ley/almanac'

const astronomer = {
  yearPage,
  dayPage,
  datesFor: (setup: RitualSetup) => ({ ...bestDates(setup), eclipseTrips: eclipseTripsFor(setup) }),
}

export type Astronomer = typeof astronomer

expose(astronomer)
