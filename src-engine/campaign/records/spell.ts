import * as z from 'zod'
import * as field from './fields'

export const spellFields = field.fields({
  ...field.identity,
  level: z.union([field.whole(1, 15), field.oneOf(['legend'])], 'must be 1 to 15, or "legend"'),
  cost: field.ppe,
  ritualOnly: field.flag.default(false),
  area: field.flag.default(false),
  /** R1: what more the spell does as a ritual. */
  asRitual: field.notes,
})

export const spellSchema = spellFields.transform(field.namedAfterId)
export type Spell = z.output<typeof spellSchema>
