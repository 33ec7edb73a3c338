import type { Campaign } from '../campaign/campaign'
import type { Thing } from '../campaign/records/site'
import { rowAt } from '../campaign/table'

/** A person in a site goes by his name in the roster, unless the thing has been given one of its own. */
export const nameOfThing = ({ characters }: Campaign, { id, name, character }: Thing): string =>
  (name === id ? rowAt(characters, character)?.name : undefined) ?? name
