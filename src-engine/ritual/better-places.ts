import type { Ritual } from '../campaign/records/ritual'
import { landmarksNear } from '../ley/map'
import { isAtNexus, isAtSuperNexus, isOnLine } from '../ley/zone'
import type { RitualSetup } from './setup'

interface BetterPlace {
  words: string
  ritual: Partial<Ritual>
}

/** The better places, nearest first. On a map they are the ones that it has. */
export function betterPlaces({ place, map, ritual }: RitualSetup): BetterPlace[] {
  const landmarks = map && ritual.pin && landmarksNear(map, ritual.pin.at)
  const options = [
    { words: 'on a ley line', isHere: isOnLine(place), mark: landmarks?.line, typed: { ...place, lineFeet: 0 } },
    {
      words: 'at a nexus',
      isHere: isAtNexus(place),
      mark: landmarks?.nexus,
      typed: { nexusFeet: 0, superNexus: false },
    },
    {
      words: 'at a super-nexus',
      isHere: isAtSuperNexus(place),
      mark: landmarks?.superNexus,
      typed: { nexusFeet: 0, superNexus: true },
    },
  ]
  return options.flatMap(({ words, isHere, mark, typed }): BetterPlace | [] => {
    if (isHere || (landmarks && !mark)) return []
    if (!mark) return { words, ritual: { place: typed } }
    return { words: mark.name ? `${words} (${mark.name})` : words, ritual: { pin: { ...ritual.pin!, at: mark.at } } }
  })
}
