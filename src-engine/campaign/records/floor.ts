// The ground of a site: its floors, and the rooms on them. Every floor's points are in feet from the same origin.
import type * as z from 'zod'
import * as field from '../../base/fields'

export const FLOOR_LIMITS = { floors: 50, rooms: 1000, corners: 200, walls: 10_000, wallCorners: 10_000 }

export const heightFeet = field.decimal(-100_000, 100_000)

export const USUAL_SQUARE_FEET = 5
export const squareFeet = field.decimal(0.5, 1000)

/** What the players are told that something is called. Until it is given, they see only its kind. */
export const playerName = field.name.optional()

const wall = field.listOf(field.point, FLOOR_LIMITS.wallCorners).min(2, 'needs at least two corners')

export const floorSchema = field.record({
  playerName,
  /** W7: negative below ground. */
  heightFeet: heightFeet.default(0),
  /** The side of a square of its grid. */
  squareFeet: squareFeet.default(USUAL_SQUARE_FEET),
  /** The GM's own picture, how wide it is, and where its top left corner lies. */
  image: field.imageHash.optional(),
  imageFeet: field.decimal(1, 100_000).default(120),
  imageAt: field.point.default([0, 0]),
  /** Those that are no room's outline, each a line through its corners. */
  walls: field.listOf(wall, FLOOR_LIMITS.walls).default([]),
})

export type Floor = z.output<typeof floorSchema>

/** The floor of a site that lists none. */
export const groundFloor = (): Floor => floorSchema.parse({ id: 'ground', name: 'Ground floor' })

export const roomSchema = field.record({
  playerName,
  /** Absent for the first. */
  floor: field.id.optional(),
  outline: field.listOf(field.point, FLOOR_LIMITS.corners).min(3, 'needs at least three corners'),
  /** A corridor or a doorway: there is no wall where it meets another room. */
  passage: field.flag.default(false),
  /** Kept off the players' plan, with all that is in it. */
  hidden: field.flag.default(false),
  notes: field.notes,
})

export type Room = z.output<typeof roomSchema>
