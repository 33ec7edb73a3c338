// What the next touch in a script is made with, and the step that it comes to.
import type { Id } from '../base/fields'
import { together, type Edit } from '../campaign/edits/edit'
import type { Site } from '../campaign/records/site'
import { addStep } from './edits/scripts'
import { placeThing } from './edits/site'
import type { Script } from './scripts'
import type { SiteThing } from './things'

/** `new` is something that the actor is given for it. */
export type Means = { key: string; label: string } & (
  { kind: 'hand' } | { kind: 'new'; name: string } | { kind: 'item' | 'blow'; item: SiteThing }
)

export const HAND: Means = { kind: 'hand', key: 'hand', label: 'A hand' }
const STOCK = new Map(Object.entries({ Pole: 'A pole', Arrow: 'An arrow' }))

export const keyOfItem = (id: Id): string => `item ${id}`

/** A pole or a weapon is one creature's, so several touch only by hand. */
export function meansFor(actors: SiteThing[], things: SiteThing[]): Means[] {
  if (actors.length !== 1) return [HAND]
  const gear = things.filter(({ carrier }) => carrier === actors[0]!.index)
  const wanting = [...STOCK].filter(([name]) => !gear.some((item) => item.name === name))
  return [
    HAND,
    ...gear.map((item): Means => ({
      kind: 'item',
      item,
      key: keyOfItem(item.id),
      label: STOCK.get(item.name) ?? item.name,
    })),
    ...wanting.map(([name, label]): Means => ({ kind: 'new', name, key: name, label })),
    ...gear
      .filter(({ role }) => role === 'weapon')
      .map((item): Means => ({ kind: 'blow', item, key: `blow ${item.id}`, label: `A blow with ${item.name}` })),
  ]
}

/** T2: contact is one-way, so a blow is its victim touching the weapon. `given` is the item that it adds, if any. */
export function addTouch(
  site: Site,
  script: Script,
  actors: SiteThing[],
  means: Means,
  target: Id,
): Edit & { given?: Id } {
  const ids = actors.map(({ id }) => id)
  switch (means.kind) {
    case 'hand':
      return addStep(site, script, ids, target)
    case 'item':
      return addStep(site, script, [means.item.id], target)
    case 'blow':
      return addStep(site, script, [target], means.item.id)
    case 'new': {
      const { at, floor } = actors[0]!
      const item = placeThing(site, { name: means.name, kind: 'item', at, floor, carriedBy: ids[0] })
      return { ...together('add a step', item, addStep(site, script, [item.id], target)), given: item.id }
    }
  }
}
