import * as z from 'zod'
import { numberOrDice } from './character'
import * as field from '../../base/fields'

/** C2: resisted with a save, parried or dodged, or neither. */
export const DEFENSES = ['resisted', 'defensible', 'neither'] as const
/** C6, C7: what it takes to reach a target. */
export const REACHES = ['any', 'sight', 'touch', 'eye-contact', 'voice'] as const

export const spellSchema = field.record({
  level: z.union([field.whole(1, 15), field.oneOf(['legend'])], 'must be 1 to 15, or "legend"'),
  cost: field.ppe,
  ritualOnly: field.flag.default(false),
  area: field.flag.default(false),
  defense: field.oneOf(DEFENSES).default('resisted'),
  reach: field.oneOf(REACHES).default('any'),
  needs: field
    .fields({
      speech: field.flag.default(true),
      gestures: field.flag.default(true),
      /** C7: for a touch. */
      skin: field.flag.default(true),
      concentration: field.flag.default(false),
    })
    .prefault({}),
  /** C7: a blade, a ball of fire, or some other manifestation. */
  physical: field.flag.default(false),
  /** C3 */
  endsWithCaster: field.flag.default(false),
  /** These four are absent until the GM enters them from his book. */
  rangeFeet: field.feet.optional(),
  areaFeet: field.feet.optional(),
  durationMinutes: field.decimal(0, 10_000_000).optional(),
  damage: numberOrDice.optional(),
  /** Which of them are for each of the caster's levels. */
  perLevel: field
    .fields({
      range: field.flag.default(false),
      area: field.flag.default(false),
      duration: field.flag.default(false),
      damage: field.flag.default(false),
    })
    .prefault({}),
  /** R1: what more the spell does as a ritual. */
  asRitual: field.notes,
})

export type Spell = z.output<typeof spellSchema>
