import { remove } from '../campaign/edits/records'
import type { Scene } from '../campaign/records/scene'
import type { Move } from './move'

/** What a scene did stays in the records and the log. */
export const clearScene = ({ id, name }: Scene): Move => ({
  label: `clear ${name}`,
  make: ({ draft, before }) => remove(before, 'scenes', id).apply(draft, before),
})
