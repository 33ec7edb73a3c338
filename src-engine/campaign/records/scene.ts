// Play as it stands: the scenes on the table, what lingers from them, and the log.
import * as z from 'zod'
import { timestamp } from './calendar'
import * as field from '../../base/fields'
import { optional, type Pointer } from './pointers'

const energy = field.whole(0, Number.MAX_SAFE_INTEGER)

/** One link of a ritual under way. The circle is fixed as it begins (R6), so a seat outlives its link and its record. */
const seatFields = field.fields({
  source: field.id,
  /** The index of the seat that it gives to, or -1 for the ritual itself. */
  into: field.whole(-1, field.LIMITS.list),
  /** Those who are still there. */
  heads: field.whole(0, field.LIMITS.crowd),
  pledge: field.ppe.optional(),
  sacrifice: field.flag.default(false),
  /** G7 */
  isInPatronsLine: field.flag.default(false),
  /** G9: what its heads turned out to offer, if their pools are dice. */
  rolled: energy.optional(),
  /** R6: how much of what has been gathered may be its own, and its granted P.P.E. */
  given: z.tuple([energy, energy], 'must be a pair of whole numbers').default([0, 0]),
})

export type Seat = z.output<typeof seatFields>

const rounds = field.whole(0, 1_000_000)

const ritualSceneFields = field.fields({
  ...field.identity,
  kind: z.literal('ritual'),
  ritual: field.id.optional(),
  outcome: field.oneOf(['cast', 'short', 'ruined', 'abandoned']).optional(),
  start: timestamp,
  minutes: rounds,
  rounds: rounds.min(1, 'must be at least 1'),
  channel: energy,
  isGroup: field.flag,
  /** The rounds completed. */
  round: rounds,
  gathered: energy,
  /** All that has left the seats, leaks included. It is paid when the ritual ends. */
  drawn: energy,
  /** R7: the seconds from its start to its ruin. */
  ruinedAfter: field.decimal(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).optional(),
  /** The leader's is the first. */
  seats: field
    .listOf(seatFields)
    .refine(
      (seats) => seats.length > 0 && seats.every(({ into }, i) => into < i),
      'must begin with the leader, and list each receiver before his donors',
    ),
  /** How many of the ritual's planned threats have come up. */
  threatsFaced: field.whole(0, field.LIMITS.threats).default(0),
})

const siteSceneFields = field.fields({
  ...field.identity,
  kind: z.literal('site'),
  site: field.id.optional(),
  /** Who last touched what. */
  last: field.fields({ by: field.listOf(field.id), touches: field.id }).optional(),
  /** The script that is offered, absent for the first, and how many of its rounds have been played. */
  script: field.id.optional(),
  scripted: energy.default(0),
  /** T6: how often each ward has hit each thing in this scene, and for how much in all. */
  hits: field.listOf(field.fields({ thing: field.id, ward: field.id, times: energy, damage: energy })).default([]),
})

export const sceneSchema = z
  .discriminatedUnion('kind', [ritualSceneFields, siteSceneFields], 'must have the "kind" "ritual" or "site"')
  .transform((scene) => ({ ...scene, name: scene.name ?? scene.id }))

export type Scene = z.output<typeof sceneSchema>
export type RitualScene = Extract<Scene, { kind: 'ritual' }>
export type SiteScene = Extract<Scene, { kind: 'site' }>

export const scenePointers = (scene: Scene): Pointer[] => [
  scene.kind === 'ritual' ? optional('rituals', scene.ritual, 'ritual') : optional('sites', scene.site, 'site'),
]

/** A spell, or a ward's effect, that has yet to end. */
export const lingeringSchema = field.record({
  /** Absent for one that lasts until it is ended by hand. */
  until: timestamp.optional(),
  caster: field.id.optional(),
  /** C3: what it needs of its caster. */
  needs: field.oneOf(['life', 'concentration']).optional(),
})

export type Lingering = z.output<typeof lingeringSchema>

export const lingeringPointers = ({ caster }: Lingering): Pointer[] => [optional('characters', caster, 'caster')]

export const LOG_LIMITS = { lines: 500, text: 2000 }

/** A page of the log: one game session, or part of a long one. */
export const logSchema = field.record({
  lines: field.listOf(field.fields({ at: timestamp, text: field.text(LOG_LIMITS.text) }), LOG_LIMITS.lines).default([]),
})

export type LogPage = z.output<typeof logSchema>
