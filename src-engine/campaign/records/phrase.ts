import type * as z from 'zod'
import * as field from '../../base/fields'
import { optional, type Pointer } from './pointers'

export const BEARER_KINDS = ['place', 'item', 'creature'] as const
export type BearerKind = (typeof BEARER_KINDS)[number]

/** What a ward in a site and a phrase in the library have in common. */
export const inscription = {
  /** As the GM typed it, whether or not it reads as a phrase. */
  phrase: field.text(field.LIMITS.phrase).default(''),
  maker: field.id.optional(),
  /** Absent while it follows the maker's. */
  level: field.level.optional(),
  notes: field.notes,
}

/** A phrase kept in the campaign's library, meant for some kind of bearer. */
export const phraseSchema = field.record({
  ...inscription,
  bearer: field.oneOf(BEARER_KINDS).default('place'),
  /** Kept off the players' handout, as is each ward that is drawn from it. */
  hidden: field.flag.optional(),
})

export type LibraryPhrase = z.output<typeof phraseSchema>

export const phrasePointers = ({ maker }: LibraryPhrase): Pointer[] => [optional('characters', maker, 'maker')]
