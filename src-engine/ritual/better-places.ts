import type { Ritual } from '../campaign/records/ritual'
import { landmarksNear } from '../ley/map'
import { isAtNexus, isAtSuperNexus, isOnLine } from '../ley/zone'
import type { RitualSetup } from './setup'

/** The better places, nearest first. On a map they are the ones that it has. */
export function betterPlaces({ place, map, ritual }: RitualSetup): { words: string; ritual: Partial<Ritual> }[] {
  const landmarks = map && ritual.pin && landmarksNear(map, ritual.pin.at)
  const options = [
    { words: 'on a ley line', isHere: isOnLine(place), at: landmarks?.line, typed: { ...place, lineFeet: 0 } },
    { words: 'at a nexus', isHere: isAtNexus(place), at: landmarks?.nexus, typed: { nexusFeet: 0, superNexus: false } },
    {
      words: 'at a super-nexus',
      isHere: isAtSuperNexus(place),
      at: landmarks?.superNexus,
      typed: { nexusFeet: 0, superNexus: true },
    },
  ]
  return options.flatMap(({ words, isHere, at, typed }) => {
    if (isHere || (landmarks && !at)) return []
    return { words, ritual: at ? { pin: { ...ritual.pin!, at } } : { place: typed } }
  })
}
