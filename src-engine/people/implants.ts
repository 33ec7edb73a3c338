import type { Character } from '../campaign/records/character'
import type { Rules } from '../rules/rules'

/** P2: anything beyond one minor implant shrinks the pool and cuts a mage off from outside energy. */
export const isCutOff = ({ implants }: Character): boolean => implants.minor > 1 || implants.major > 0

/** P2: three minor implants, or one major and nothing else, are the most that magic survives. */
const leaveMagic = ({ minor, major }: Character['implants']): boolean =>
  major === 0 ? minor <= 3 : major === 1 && minor === 0

export const isMage = ({ mage, dead, implants }: Character): boolean => mage && !dead && leaveMagic(implants)

/** P2: how much of the pool the implants leave. */
export function percentKept(person: Character, rules: Rules): number {
  if (!isCutOff(person)) return 100
  return leaveMagic(person.implants) ? rules.cutOffPoolPercent : rules.manyImplantsPoolPercent
}

/** Why he does not count as a mage, completing "<name> ...". */
export const whyNoMage = (person: Character): string =>
  person.dead ? 'is dead' : person.mage ? 'has too many implants to be a mage' : 'is not a mage'

/** G3, P2: why he can take no energy from outside himself, as a sentence. */
export function whyNoTaking(person: Character): string | undefined {
  if (!isMage(person)) return `${person.name} ${whyNoMage(person)}.`
  return isCutOff(person) ? `${person.name} is cut off by implants.` : undefined
}
