// A site in play, as plain data. It names things and wards by id, so it outlives edits to the site.
import type { Id } from '../../base/fields'
import type { SiteScene } from '../../campaign/records/scene'
import type { Play } from './play'

export interface SiteState {
  fired: { ward: Id; times: number }[]
  /** Each is now where `to` stood at the start. */
  moved: { thing: Id; to: Id }[]
  hits: SiteScene['hits']
}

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
