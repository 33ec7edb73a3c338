// A site in play, as plain data that can be saved. It names things and wards by id, so it outlives edits to the site.
import type * as z from 'zod'
import * as field from '../../campaign/records/fields'
import type { Play } from './play'

const count = field.whole(0, Number.MAX_SAFE_INTEGER)

export const siteStateFields = field.fields({
  fired: field.listOf(field.fields({ ward: field.id, times: count })).default([]),
  /** Each is now where `to` stood at the start. */
  moved: field.listOf(field.fields({ thing: field.id, to: field.id })).default([]),
  /** T6: how often each ward has hit each thing, and for how much in all. */
  hits: field.listOf(field.fields({ thing: field.id, ward: field.id, times: count, damage: count })).default([]),
})

export type SiteState = z.output<typeof siteStateFields>

export const UNTOUCHED: SiteState = { fired: [], moved: [], hits: [] }

/** What the state says of things and wards that have since been deleted is passed over. */
export function restore({ board, firings, spots, isHit }: Play, { fired, moved, hits }: SiteState): void {
  const times = new Map(fired.map(({ ward, times }) => [ward, times]))
  const places = new Map(moved.map(({ thing, to }) => [thing, board.indexes.get(to)]))
  const struck = new Set(hits.map(({ thing }) => thing))
  for (const { id, index } of board.wards) firings[index] = times.get(id) ?? 0
  for (const { id, index } of board.things) {
    spots[index] = places.get(id) ?? index
    isHit[index] = Number(struck.has(id))
  }
}

export function stateOf({ board: { wards, things }, firings, spots }: Play, hits: SiteState['hits']): SiteState {
  return {
    fired: wards.flatMap(({ id, index }) => (firings[index] ? { ward: id, times: firings[index] } : [])),
    moved: things.flatMap(({ id, index }) =>
      spots[index] === index ? [] : { thing: id, to: things[spots[index]!]!.id },
    ),
    hits,
  }
}
