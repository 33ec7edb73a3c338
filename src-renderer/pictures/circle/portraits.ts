import type { RitualSetup } from '#engine/ritual/setup'
import { storedImage } from '../../canvas/stored-image'

export type Portraits = ReadonlyMap<string, HTMLImageElement>

export const portraitsNamedIn = ({ sources }: RitualSetup): string[] => [
  ...new Set([...sources.values()].flatMap(({ record }) => record.image ?? [])),
]

/** By hash, without those that cannot be found. */
export async function loadPortraits(hashes: string[]): Promise<Portraits> {
  const images = await Promise.all(hashes.map(storedImage))
  return new Map(hashes.flatMap((hash, i) => (images[i] ? [[hash, images[i]] as const] : [])))
}
