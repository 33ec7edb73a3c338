import type { Place } from '../campaign/records/place'

/** L1: a nexus is on a line too, so the nearer of the two counts. */
export const feetToLine = ({ lineFeet = Infinity, nexusFeet = Infinity }: Place): number =>
  Math.min(lineFeet, nexusFeet)

export const feetToNexus = ({ nexusFeet = Infinity }: Place): number => nexusFeet

export const isOnLine = (place: Place): boolean => feetToLine(place) === 0
export const isAtNexus = (place: Place): boolean => feetToNexus(place) === 0
export const isAtSuperNexus = (place: Place): boolean => isAtNexus(place) && place.superNexus
