import { NOUNS } from '#engine/campaign/campaign'
import type { Difference } from '#engine/campaign/differences'
import { counted, figure, quoted } from '#engine/explain/words'

export const VERBS: Record<Difference['kind'], string> = {
  added: 'Brings back',
  removed: 'Removes',
  changed: 'Changes',
}

export const nounOf = ({ owner }: Difference): string => (owner ? NOUNS[owner.list] : 'campaign')

/** Undefined for a value that has no short form. */
function shortFormOf(value: unknown): string | undefined {
  if (value === undefined || value === '') return 'none'
  if (typeof value === 'string') return quoted(value)
  if (typeof value === 'number') return figure(value)
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return Array.isArray(value) ? counted(value.length, 'entry', 'entries') : undefined
}

/** Such as "level 6 → 5; links". */
export const fieldsOf = ({ fields }: Difference): string =>
  fields
    .map(({ field, from, to }) => {
      const name = field.replace(/[A-Z]/g, ' $&').toLowerCase().replace('ppe', 'P.P.E.')
      const [now, then] = [shortFormOf(from), shortFormOf(to)]
      return now && then && now !== then ? `${name} ${now} → ${then}` : name
    })
    .join('; ')
