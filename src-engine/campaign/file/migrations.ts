// From any released version of the file to the newest. Files, backups, the store, house rules and the clipboard all come
// through here, in the file's form.
import * as field from '../../base/fields'

export type Fields = Record<string, unknown>

/**
 * Changes a file in place. It runs before any check, so it takes nothing for granted, and leaves what it does not
 * understand for the schema to refuse.
 */
type Migration = (file: Fields) => void

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null

const recordsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isFields) : [])

const idIn = (value: unknown) => field.id.safeParse(value).data

/** W4: in version 1, a ward that was past drawing had its maker's level for good, though its file gave none. */
function fixEmpoweredLevels(file: Fields): void {
  const drawn = field.oneOf(['drawn'])
  const levels = new Map(recordsIn(file.characters).map(({ id, level = 1 }) => [idIn(id), level]))
  for (const ward of recordsIn(file.sites).flatMap(({ wards }) => recordsIn(wards))) {
    const level = levels.get(idIn(ward.maker))
    if (ward.level === undefined && level !== undefined && !drawn.safeParse(ward.state).success) ward.level = level
  }
}

/** The first entry takes version 1 to version 2, and so on. An entry never changes once its version is released. */
const MIGRATIONS: Migration[][] = [[fixEmpoweredLevels]]

export const VERSION = MIGRATIONS.length + 1

/** A copy in the newest version, or the file itself if it is that already. */
export function migrated(file: Fields, version: number): Fields {
  if (version === VERSION) return file
  const copy = { ...structuredClone(file), version: VERSION }
  for (const migrate of MIGRATIONS.slice(version - 1).flat()) migrate(copy)
  return copy
}
