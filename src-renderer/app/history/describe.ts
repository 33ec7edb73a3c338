import { NOUNS } from '#engine/campaign/campaign'
import type { Difference } from '#engine/campaign/differences'
import { fieldName } from '#engine/campaign/field-names'
import { figure, quoted } from '#engine/base/words'

export const VERBS: Record<Difference['kind'], string> = {
  added: 'Brings back',
  removed: 'Removes',
  changed: 'Changes',
}

export const nounOf = ({ owner }: Difference): string => (owner ? NOUNS[owner.list] : 'campaign')

/** A list is its length. Undefined for a value that has no short form. */
function shortFormOf(field: string, value: unknown): string | undefined {
  if (value === undefined) return field === 'knows' ? 'all' : 'not set'
  if (value === '') return 'blank'
  if (typeof value === 'string') return quoted(value)
  if (typeof value === 'number') return figure(value)
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return Array.isArray(value) ? figure(value.length) : undefined
}

/** Such as "level 6 → 5; links". */
export const fieldsOf = ({ fields }: Difference): string =>
  fields
    .map(({ field, from, to }) => {
      const [now, then] = [shortFormOf(field, from), shortFormOf(field, to)]
      return now && then && now !== then ? `${fieldName(field)} ${now} → ${then}` : fieldName(field)
    })
    .join('; ')
