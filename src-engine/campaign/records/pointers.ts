// How a record says which others it names. Reading a file checks these; deleting repairs them.
import type { Id } from '../../base/fields'
import type { Path } from '../../base/paths'
import type { ListName } from '../lists'

const SITE_LISTS = ['floors', 'rooms', 'things', 'wards'] as const
type SiteList = (typeof SITE_LISTS)[number]

export const isSiteList = (target: PointerTarget): target is SiteList => SITE_LISTS.some((list) => list === target)

/** A list of the campaign, any of the three lists of sources, or a list inside the site that holds the pointer. */
export type PointerTarget = ListName | 'sources' | SiteList

export interface Pointer {
  target: PointerTarget
  id: Id | undefined
  /** From the owning record to the id. */
  path: Path
  /** Whether the entry that holds the id means nothing without it, and so goes when its target goes. */
  isVital: boolean
}

const pointer =
  (isVital: boolean) =>
  (target: PointerTarget, id: Id | undefined, ...path: Path): Pointer => ({ target, id, path, isVital })

export const optional = pointer(false)
export const vital = pointer(true)
