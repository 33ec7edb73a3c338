import starterEffects from '#resources/starter-effects.json'
import type { Character } from '../campaign/records/character'
import { effectSchema, type Effect } from '../campaign/records/effect'
import type { Thing } from '../campaign/records/site'
import { tableOf, type Table } from '../campaign/table'
import { memoizeByIdentity } from '../base/memoize'
import type { WardAction } from '../rules/ward-symbols'

/** W3: by id. */
export type Effects = ReadonlyMap<string, Effect>

export const STARTER_EFFECTS: Effects = tableOf(starterEffects.map((effect) => effectSchema.parse(effect))).byId

/** The starter effects, with a campaign's own replacing and joining them. The same table gives the same object. */
export const effectsWith = memoizeByIdentity(
  (own: Table<Effect>): Effects =>
    new Map([...STARTER_EFFECTS, ...own.order.map((id) => [id, own.byId.get(id)!] as const)]),
)

/** Who can feel an effect, as a noun. */
export const FEELER_NOUNS: Record<Effect['feels'], string> = {
  anything: 'thing',
  creature: 'creature',
  intelligent: 'intelligent creature',
  mystic: 'thing with mystic energy',
}

export type Nature = Pick<Thing, 'kind' | 'intelligent' | 'mystic'>

/** W3: a creature is intelligent and mystic, and nothing else is, unless the GM says otherwise. */
export function canFeel({ kind, intelligent, mystic }: Nature, feels: Effect['feels']): boolean {
  const isCreature = kind === 'creature'
  switch (feels) {
    case 'anything':
      return true
    case 'creature':
      return isCreature
    case 'intelligent':
      return intelligent ?? isCreature
    case 'mystic':
      return mystic ?? isCreature
  }
}

/** What befalls a victim, completing "saves at 14 or ...". */
export const outcomeOf = ({ outcome, name }: Effect): string => outcome || `suffers ${name.toLowerCase()}`

/** T3: who can set a ward off. Alarms notice anything, and a magic alarm only mystic things. */
export const feelersOf = ({ action, effect }: { action?: WardAction; effect?: Effect }): Effect['feels'] =>
  action === 'magic-alarm' ? 'mystic' : (effect?.feels ?? 'anything')

/** W3: a diabolist knows the common effects, and learns others in play. */
export function knowsEffect({ symbols }: Character, { id, common }: Effect): boolean {
  if (symbols?.lacks.includes(id)) return false
  return common || Boolean(symbols?.learned.includes(id))
}
