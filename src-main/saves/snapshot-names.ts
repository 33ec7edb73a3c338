// A snapshot's file name says all that a list of them needs, so that listing reads no file.
import filenamify from 'filenamify'
import type { Snapshot } from '#contract'

const NAME = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d)Z #(\d{1,15}) ([^[\]]*?)(?: \[before (.*)\])?\.leywright$/s

/** Cut by bytes, which is how file systems limit a name. */
function safe(text: string, mostBytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(mostBytes))
  return filenamify(text.slice(0, read).replace(/[[\]]/g, ' '), { replacement: '-' })
}

/** Such as "2027-01-31 18.05.09Z #42 The Hollow Choir [before delete the person Ann].leywright". */
export function fileNameOf({ takenAt, revision, name, before }: Omit<Snapshot, 'file'>): string {
  const time = new Date(takenAt).toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.')
  return `${time}Z #${revision} ${safe(name, 60)}${before ? ` [before ${safe(before, 80)}]` : ''}.leywright`
}

/** Undefined for any other file, which is then neither listed nor ever removed. */
export function snapshotNamed(file: string): Snapshot | undefined {
  const [, day, hour, minute, second, revision, name = '', before] = NAME.exec(file) ?? []
  const takenAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`)
  return day && !Number.isNaN(takenAt) ? { file, takenAt, revision: Number(revision), name, before } : undefined
}
