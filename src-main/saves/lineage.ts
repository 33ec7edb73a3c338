// Which edits a copy of a campaign has. Two computers can each go on from the same backup, so neither a count of edits
// nor a clock can say whether one copy has all of another's.
import { createHash } from 'node:crypto'

/** A campaign as it stood after one edit. */
export interface Stamp {
  /** A random id for the run of the app that made the edit. */
  run: string
  /** How many edits it had had by then, in all runs. */
  revision: number
}

/** For each run, the last of its revisions that the copy has. */
export type Lineage = Record<string, number>

export const RUN_PATTERN = '[0-9a-f]{12}'

/** The same seed gives the same id on every computer. */
export const runIdOf = (seed: string): string => createHash('sha256').update(seed).digest('hex').slice(0, 12)

const stampsIn = (lineage: Lineage): Stamp[] => Object.entries(lineage).map(([run, revision]) => ({ run, revision }))

export function lineageOf(stamps: Stamp[]): Lineage {
  const lineage: Lineage = {}
  for (const { run, revision } of stamps) lineage[run] = Math.max(revision, lineage[run] ?? 0)
  return lineage
}

export const merged = (...lineages: Lineage[]): Lineage => lineageOf(lineages.flatMap(stampsIn))

export const revisionOf = (lineage: Lineage): number => Math.max(0, ...Object.values(lineage))

/** The stamps of the copy as it stands. It has several if equal copies have been merged. */
export function latestIn(lineage: Lineage): Stamp[] {
  const latest = revisionOf(lineage)
  return stampsIn(lineage).filter(({ revision }) => revision === latest)
}

export const includes = (lineage: Lineage, { run, revision }: Stamp): boolean => (lineage[run] ?? -1) >= revision

export const descendsFrom = (later: Lineage, earlier: Lineage): boolean =>
  latestIn(earlier).some((stamp) => includes(later, stamp))

export const stampText = ({ run, revision }: Stamp): string => `${revision}-${run}`

export const lineageText = (lineage: Lineage): string => stampsIn(lineage).map(stampText).join(' ')

export function lineageIn(text: string): Lineage {
  const found = text.matchAll(new RegExp(String.raw`(\d{1,15})-(${RUN_PATTERN})`, 'g'))
  return lineageOf(Array.from(found, ([, revision, run]) => ({ run: run!, revision: Number(revision) })))
}
