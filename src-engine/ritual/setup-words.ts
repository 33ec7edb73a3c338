// Where and when a ritual is held, as the end of a sentence: "on a ley line, at any hour".
import { instantOf } from '../base/instant'
import { distanceText } from '../base/words'
import { whereOn } from '../ley/map-names'
import { feetToLine, feetToNexus, isAtNexus, isOnLine } from '../ley/zone'
import type { Sky } from '../rules/sky-events'
import { instantText } from '../sky/dates'
import { EVENT_NAMES } from '../sky/spans'
import type { RitualSetup } from './setup'

export function whereText({ place, rules, map, ritual }: RitualSetup): string {
  if (map && ritual.pin) return whereOn(map, ritual.pin.at, rules)
  const nexus = place.superNexus ? 'a super-nexus' : 'a nexus'
  if (isAtNexus(place)) return `at ${nexus}`
  if (isOnLine(place)) return 'on a ley line'
  const feet = feetToLine(place)
  if (feet === Infinity) return 'far from any ley line'
  return `${distanceText(feet, rules)} from ${feet === feetToNexus(place) ? nexus : 'a ley line'}`
}

export const whenText = ({ ritual: { start, sky }, skySetup }: RitualSetup): string =>
  start === undefined ? underSky(sky) : `on ${instantText(instantOf(start), skySetup.calendar)}`

function underSky({ time, season, eclipse }: Sky): string {
  const parts = [
    time && `at ${time}`,
    season && `on the ${season}`,
    eclipse && `under a ${EVENT_NAMES[eclipse].toLowerCase()}`,
  ]
  return parts.filter(Boolean).join(' ') || 'at any hour'
}
