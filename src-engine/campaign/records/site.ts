import type * as z from 'zod'
import { didYouMean } from '../../base/nearest'
import { quoted } from '../../base/words'
import { timestamp } from './calendar'
import * as field from '../../base/fields'
import { BEARER_KINDS, inscription, type BearerKind } from './phrase'
import { ruleChoiceFields } from '../../rules/choices'
import { optional, vital, type Pointer } from './pointers'
import { type Path } from '../../base/paths'

export const WARD_STATES = ['drawn', 'empowered', 'spent'] as const

/** What a thing is there for. T7's warnings turn on it, and the other rules only on its kind. */
const ROLES = ['door', 'spot', 'chest', 'weapon', 'armor', 'gear', 'guard', 'sleeper', 'intruder'] as const
export type Role = (typeof ROLES)[number]

export const SITE_LIMITS = { things: 5000, wards: 2000, rooms: 200, corners: 200, steps: 1000, scripts: 100 }

const thingFields = field.fields({
  ...field.identity,
  kind: field.oneOf(BEARER_KINDS).optional(),
  /** In feet. */
  at: field.point.default([0, 0]),
  character: field.id.optional(),
  /** These three are absent while they follow the character or the kind. */
  saveBonus: field.bonus.optional(),
  intelligent: field.flag.optional(),
  mystic: field.flag.optional(),
  /** Absent while it follows the kind and the scripts. */
  role: field.oneOf(ROLES).optional(),
  /** The creature that holds or wears this item, which then goes where he goes. */
  carriedBy: field.id.optional(),
  /** Kept off the players' handout, with all that is drawn on it. */
  hidden: field.flag.default(false),
})

export const thingSchema = thingFields
  .refine(({ kind, character }) => kind ?? character, 'needs a "kind" or a "character"')
  .refine(
    ({ kind = 'creature', character }) => !character || kind === 'creature',
    'is a character, so must be a "creature"',
  )
  .transform((thing) => ({ ...field.namedAfterId(thing), kind: (thing.kind ?? 'creature') satisfies BearerKind }))

export const wardSchema = field.record({
  ...inscription,
  on: field.id,
  fires: field.id.optional(),
  state: field.oneOf(WARD_STATES).default('empowered'),
  /** When, on the campaign's clock, it was empowered. Absent until time has passed. */
  empoweredAt: timestamp.optional(),
  /** T2: a permanent ward that has fired no longer holds its sequence up. */
  hasFired: field.flag.optional(),
  /** W12 */
  carved: field.flag.default(false),
  /** Out of sight, and so kept off the players' handout. */
  hidden: field.flag.default(false),
  /** W7: the room to which its area is confined, and the things that its area passes over. */
  room: field.id.optional(),
  exempt: field.listOf(field.id).default([]),
})

export const stepFields = field.fields({
  by: field.listOf(field.id),
  touches: field.id,
  times: field.whole(1, 1000).default(1),
  stopIfHit: field.flag.default(false),
})

const steps = field.listOf(stepFields, SITE_LIMITS.steps).default([])
const scriptSchema = field.record({ steps })

const outline = field.listOf(field.point, SITE_LIMITS.corners).min(3, 'needs at least three corners')
const roomSchema = field.record({ outline })

const siteFields = field.record({
  /** Whose it is. */
  group: field.group,
  rules: ruleChoiceFields.default({}),
  /** The GM's own floor plan. */
  image: field.imageHash.optional(),
  /** How wide that is, and where its top left corner lies. */
  imageFeet: field.decimal(1, 100_000).default(120),
  imageAt: field.point.default([0, 0]),
  rooms: field.listOf(roomSchema, SITE_LIMITS.rooms).default([]),
  things: field.listOf(thingSchema, SITE_LIMITS.things).default([]),
  wards: field.listOf(wardSchema, SITE_LIMITS.wards).default([]),
  /** The first script. */
  steps,
  scriptName: field.name.default('First script'),
  scripts: field.listOf(scriptSchema, SITE_LIMITS.scripts).default([]),
  /** T7: how long its protections must hold. */
  nightHours: field.decimal(0, 1000).default(8),
  /** T7: the melee rounds in which its wards must be drawn. Absent where there is no hurry. */
  fightRounds: field.whole(1, 1000).optional(),
  notes: field.notes,
})

export const siteSchema = siteFields.check(({ value: { rooms, wards }, issues }) => {
  const ids = rooms.map(({ id }) => id)
  const refuse = (message: string, ...path: Path) => issues.push({ code: 'custom', input: ids, path, message })
  ids.forEach((id, i) => ids.indexOf(id) < i && refuse(`is ${quoted(id)}, as is an earlier room's`, 'rooms', i, 'id'))
  wards.forEach(({ room }, i) => {
    if (room === undefined || ids.includes(room)) return
    refuse(`is ${quoted(room)}, but no room in this site has that id.${didYouMean(room, ids)}`, 'wards', i, 'room')
  })
})
export type Site = z.output<typeof siteSchema>
export type Thing = z.output<typeof thingSchema>
export type Ward = z.output<typeof wardSchema>
export type Step = z.output<typeof stepFields>
export type Room = z.output<typeof roomSchema>

const inSteps = (steps: Step[], ...path: Path): Pointer[] =>
  steps.flatMap(({ by, touches }, i) => [
    vital('things', touches, ...path, i, 'touches'),
    ...by.map((id, j) => optional('things', id, ...path, i, 'by', j)),
  ])

export const sitePointers = (site: Site): Pointer[] => [
  ...site.things.flatMap(({ character, carriedBy }, i) => [
    optional('characters', character, 'things', i, 'character'),
    optional('things', carriedBy, 'things', i, 'carriedBy'),
  ]),
  ...site.wards.flatMap(({ maker, on, fires, exempt }, i) => [
    vital('things', on, 'wards', i, 'on'),
    optional('characters', maker, 'wards', i, 'maker'),
    optional('wards', fires, 'wards', i, 'fires'),
    ...exempt.map((id, j) => optional('things', id, 'wards', i, 'exempt', j)),
  ]),
  ...inSteps(site.steps, 'steps'),
  ...site.scripts.flatMap(({ steps }, i) => inSteps(steps, 'scripts', i, 'steps')),
]
