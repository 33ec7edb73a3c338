// A snapshot's file name says all that a list of them needs, so that listing reads no file.
import filenamify from 'filenamify'
import type { Snapshot } from '#contract'
import { RUN_PATTERN, runIdOf, stampText, type Stamp } from './lineage'

export interface SnapshotFile extends Snapshot, Stamp {
  /** The id of the campaign in whose folder it lies. */
  folder: string
  /** Version 1 named no run, and so gets an id of its own for each snapshot. */
  isVersion1: boolean
}

const TIME = String.raw`(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d)Z`
const STAMP = String.raw`#(\d{1,15})(?:-(${RUN_PATTERN}))?`
const NAME = new RegExp(String.raw`^${TIME} ${STAMP} ([^[\]]*?)(?: \[before (.*)\])?\.leywright$`, 's')

/** Cut by bytes, which is how file systems limit a name. */
function safe(text: string, mostBytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(mostBytes))
  return filenamify(text.slice(0, read).replace(/[[\]]/g, ' '), { replacement: '-' })
}

/** Such as "2027-01-31 18.05.09Z #42-9f2c01ab77de The Hollow Choir [before delete the person Ann].leywright". */
export function fileNameOf({ takenAt, name, before, ...stamp }: Omit<Snapshot, 'file'> & Stamp): string {
  const time = new Date(takenAt).toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.')
  return `${time}Z #${stampText(stamp)} ${safe(name, 60)}${before ? ` [before ${safe(before, 70)}]` : ''}.leywright`
}

/** Undefined for any other file, which is then neither listed nor ever removed. */
export function snapshotNamed(folder: string, file: string): SnapshotFile | undefined {
  const [, day, hour, minute, second, revision, run, name = '', before] = NAME.exec(file) ?? []
  const takenAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`)
  if (!day || Number.isNaN(takenAt)) return undefined
  const stamp = { run: run ?? runIdOf(`${folder} ${takenAt} ${revision}`), revision: Number(revision) }
  return { folder, file, takenAt, name, before, isVersion1: run === undefined, ...stamp }
}

export const newestFirst = (a: SnapshotFile, b: SnapshotFile): number =>
  b.revision - a.revision || b.takenAt - a.takenAt
