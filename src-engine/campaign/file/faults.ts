// What can be wrong with a campaign that is well-formed JSON, each in words and with its place.
import type * as z from 'zod'
import { didYouMean } from '../../base/nearest'
import { quoted } from '../../base/words'
import { LIST_NAMES, NOUNS, SOURCE_LISTS, type Campaign, type ListName, type Lists, type Records } from '../campaign'
import { LIMITS, type Id } from '../../base/fields'
import { RITUAL } from '../records/ritual'
import type { PointerTarget } from '../records/pointers'
import type { Path } from '../../base/paths'
import { candidatesFor, danglingIn, type Reference } from '../references'

export interface Fault {
  path: Path
  /** Completes "<path> ...". */
  message: string
}

export const pathText = (path: Path): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : /^\$?\w{1,60}$/.test(key) ? `.${key}` : `[${quoted(key)}]`))
    .join('')
    .replace(/^\./, '')

/** A misspelt field comes first, since it is often why another is missing. */
export function schemaFault({ issues }: z.ZodError): Fault {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!
  const path = issue.path as Path
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0]!
    return {
      path: [...path, key],
      message: `is not a known field.${didYouMean(key.slice(0, LIMITS.name), issue.message.split(' '))}`,
    }
  }
  if (issue.input === undefined && issue.code !== 'custom') return { path, message: 'is missing.' }

  const { input, message } = issue
  const found = typeof input === 'string' ? quoted(input) : typeof input === 'object' && input ? '' : String(input)
  if (issue.code === 'custom' || !found) return { path, message: message.replace(/\.?$/, '.') }
  return { path, message: `${message} (found ${found}).` }
}

/** An id, and where it stands. */
interface Holder {
  id: Id
  path: Path
}

const holdersIn = (rows: { id: Id }[], ...path: Path): Holder[] =>
  rows.map(({ id }, i) => ({ id, path: [...path, i, 'id'] }))

function firstRepeat(holders: Holder[]): Fault | undefined {
  const seen = new Map<Id, Path>()
  for (const { id, path } of holders) {
    const first = seen.get(id)
    if (first) return { path, message: `is ${quoted(id)}, and so is ${pathText(first)}. Each needs its own.` }
    seen.set(id, path)
  }
  return undefined
}

/** People, fetishes and props share one space of ids. */
export function repeatAmongSources(holders: Holder[]): Fault | undefined {
  const reserved = holders.find(({ id }) => id === RITUAL)
  if (!reserved) return firstRepeat(holders)
  return { path: reserved.path, message: `must not be "${RITUAL}", which links use for the ritual itself.` }
}

/** The lists inside a record in which each entry needs an id of its own. */
const INNER_LISTS: { [List in ListName]?: (keyof Records[List])[] } = {
  maps: ['lines'],
  sites: ['floors', 'rooms', 'things', 'wards', 'scripts'],
}

export function repeatInside(list: ListName, record: Records[ListName], indexOf: () => number): Fault | undefined {
  const spaces = INNER_LISTS[list]?.map((inner) => holdersIn(Reflect.get(record, inner), list, indexOf(), inner))
  return spaces?.map(firstRepeat).find(Boolean)
}

export function repeatedId(lists: Lists): Fault | undefined {
  const faults = LIST_NAMES.flatMap((list) => [
    firstRepeat(holdersIn(lists[list], list)),
    ...lists[list].map((record, i) => repeatInside(list, record, () => i)),
  ])
  return repeatAmongSources(SOURCE_LISTS.flatMap((list) => holdersIn(lists[list], list))) ?? faults.find(Boolean)
}

const TARGET_NOUNS: Record<PointerTarget, string> = {
  ...NOUNS,
  characters: 'character',
  sources: 'character, fetish or prop',
  floors: 'floor in this site',
  rooms: 'room in this site',
  things: 'thing in this site',
  wards: 'ward in this site',
}

export function danglingReference(campaign: Campaign): Fault | undefined {
  const [reference] = danglingIn(campaign)
  return reference && danglingFault(campaign, reference)
}

export function danglingFault(campaign: Campaign, reference: Reference): Fault {
  const { list, owner, path, id, target } = reference
  const candidates = [...candidatesFor(campaign, reference), ...(path.at(-1) === 'to' ? [RITUAL] : [])]
  return {
    path: [list, campaign[list].order.indexOf(owner), ...path],
    message: `is ${quoted(id)}, but no ${TARGET_NOUNS[target]} has that id.${didYouMean(id, candidates)}`,
  }
}
