// A distance is always held in feet, and a speed in miles an hour. The campaign's units say only how they are shown.
export const UNITS = ['feet', 'metres'] as const
export type Units = (typeof UNITS)[number]

/** What an amount counts. A distance is held in feet, and its unit says how it is shown. */
export type Unit = 'ppe' | 'number' | 'chance' | 'seconds' | Units

/** The resolved rules are one of these. */
export interface InUnits {
  units: Units
}

export const FEET_PER_MILE = 5280
export const METRES_PER_FOOT = 0.3048
export const KILOMETRES_PER_MILE = (FEET_PER_MILE * METRES_PER_FOOT) / 1000

/** The bare number of feet or metres, for a grid or a scale bar. */
export const inUnits = (feet: number, units: Units): number => (units === 'feet' ? feet : feet * METRES_PER_FOOT)

export const feetIn = (length: number, units: Units): number => (units === 'feet' ? length : length / METRES_PER_FOOT)
