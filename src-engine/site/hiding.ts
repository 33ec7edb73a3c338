// What is kept from the players. Hiding a thing hides what it carries, and every ward on either.
import type { Id } from '../base/fields'
import { memoizeByIdentity } from '../base/memoize'
import type { Site, Thing, Ward } from '../campaign/records/site'

const hiddenAmong = memoizeByIdentity((things: Thing[]): Set<Id | undefined> => {
  const marked = new Set<Id | undefined>(things.filter(({ hidden }) => hidden).map(({ id }) => id))
  return new Set(things.filter(({ id, carriedBy }) => marked.has(id) || marked.has(carriedBy)).map(({ id }) => id))
})

/** In a site or a kit. */
export const isThingHidden = ({ things }: Pick<Site, 'things'>, id: Id | undefined): boolean =>
  hiddenAmong(things).has(id)

export const isWardHidden = (site: Site, { hidden, on }: Ward): boolean => hidden || isThingHidden(site, on)
