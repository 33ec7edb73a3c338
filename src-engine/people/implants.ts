import type { Character } from '../campaign/records/character'

/** P2: anything beyond one minor implant halves the pool and cuts a mage off from outside energy. */
export const isCutOff = ({ implants }: Character): boolean => implants.minor > 1 || implants.major > 0

/** P2: three minor implants, or one major and nothing else, are the most that magic survives. */
export function isMage({ mage, dead, implants: { minor, major } }: Character): boolean {
  return mage && !dead && (major === 0 ? minor <= 3 : major === 1 && minor === 0)
}

/** Why he does not count as a mage, completing "<name> ...". */
export const whyNoMage = (person: Character): string =>
  person.dead ? 'is dead' : person.mage ? 'has too many implants to be a mage' : 'is not a mage'
