import type * as z from 'zod'
import * as field from './fields'
import { BEARER_KINDS, inscription, type BearerKind } from './phrase'
import { ruleChoiceFields } from './rule-choices'
import { optional, vital, type Path, type Pointer } from './pointers'

export const WARD_STATES = ['drawn', 'empowered', 'spent'] as const

export const thingFields = field.fields({
  ...field.identity,
  kind: field.oneOf(BEARER_KINDS).optional(),
  /** In feet. */
  at: field.point.default([0, 0]),
  character: field.id.optional(),
  /** These three are absent while they follow the character or the kind. */
  saveBonus: field.bonus.optional(),
  intelligent: field.flag.optional(),
  mystic: field.flag.optional(),
})

const thingSchema = thingFields
  .refine(({ kind, character }) => kind ?? character, 'needs a "kind" or a "character"')
  .refine(
    ({ kind = 'creature', character }) => !character || kind === 'creature',
    'is a character, so must be a "creature"',
  )
  .transform((thing) => ({ ...field.namedAfterId(thing), kind: (thing.kind ?? 'creature') satisfies BearerKind }))

export const wardFields = field.fields({
  ...field.identity,
  ...inscription,
  on: field.id,
  fires: field.id.optional(),
  state: field.oneOf(WARD_STATES).default('empowered'),
})

export const wardSchema = wardFields.transform(field.namedAfterId)

export const stepFields = field.fields({
  by: field.listOf(field.id),
  touches: field.id,
  times: field.whole(1, 1000).default(1),
  stopIfHit: field.flag.default(false),
})

const steps = field.listOf(stepFields, 1000).default([])
const scriptSchema = field.fields({ ...field.identity, steps }).transform(field.namedAfterId)

export const siteFields = field.fields({
  ...field.identity,
  rules: ruleChoiceFields.default({}),
  /** The GM's own floor plan. */
  image: field.imageHash.optional(),
  things: field.listOf(thingSchema).default([]),
  wards: field.listOf(wardSchema).default([]),
  /** The first script. */
  steps,
  scripts: field.listOf(scriptSchema, 100).default([]),
  notes: field.notes,
})

export const siteSchema = siteFields.transform(field.namedAfterId)
export type Site = z.output<typeof siteSchema>
export type Thing = z.output<typeof thingSchema>
export type Ward = z.output<typeof wardSchema>
export type Step = z.output<typeof stepFields>

const inSteps = (steps: Step[], ...path: Path): Pointer[] =>
  steps.flatMap(({ by, touches }, i) => [
    vital('things', touches, ...path, i, 'touches'),
    ...by.map((id, j) => optional('things', id, ...path, i, 'by', j)),
  ])

export const sitePointers = (site: Site): Pointer[] => [
  ...site.things.map(({ character }, i) => optional('characters', character, 'things', i, 'character')),
  ...site.wards.flatMap(({ maker, on, fires }, i) => [
    vital('things', on, 'wards', i, 'on'),
    optional('characters', maker, 'wards', i, 'maker'),
    optional('wards', fires, 'wards', i, 'fires'),
  ]),
  ...inSteps(site.steps, 'steps'),
  ...site.scripts.flatMap(({ steps }, i) => inSteps(steps, 'scripts', i, 'steps')),
]
