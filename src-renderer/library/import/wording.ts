// A row of the preview, in words.
import { RECORD_SCHEMAS } from '#engine/campaign/campaign'
import { valueAt } from '#engine/base/paths'
import { counted, figure } from '#engine/base/words'
import { columnAt, COLUMNS, type ImportList } from '#engine/import/columns'
import type { Fate, Outcome } from '#engine/import/plan'

export const FATE_WORDS: Record<Fate, string> = {
  new: 'New',
  updated: 'Updated',
  unchanged: 'Unchanged',
  unread: 'Not read',
}

const BLANKS = {
  characters: RECORD_SCHEMAS.characters.parse({ id: 'blank' }),
  spells: RECORD_SCHEMAS.spells.parse({ id: 'blank', level: 1, cost: 0 }),
}
const ALWAYS_SHOWN = ['level', 'ppe', 'cost']

function valueText(key: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return figure(value)
  if (Array.isArray(value)) return key === 'knows' ? counted(value.length, 'spell') : value.join(', ')
  if (value === undefined) return key === 'knows' ? 'all' : 'none'
  return String(value) || 'none'
}

/** What an update changes, or else whatever the record will hold that is out of the ordinary. */
export function valuesOf(list: ImportList, { record, given, changes }: Outcome): { title: string; text: string }[] {
  const at = (object: unknown, key: string) => valueText(key, valueAt(object, key.split('.')))
  const titleOf = (key: string) => columnAt(list, key).title
  if (changes.length > 0)
    return changes.map(({ key, was }) => ({ title: titleOf(key), text: `${valueText(key, was)} → ${at(record, key)}` }))
  const isWorthShowing = (key: string) =>
    ALWAYS_SHOWN.includes(key) || (key !== 'name' && given.includes(key) && at(record, key) !== at(BLANKS[list], key))
  return COLUMNS[list]
    .filter(({ key }) => isWorthShowing(key))
    .map(({ key, title }) => ({ title, text: at(record, key) }))
}
