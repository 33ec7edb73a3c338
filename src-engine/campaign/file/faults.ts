// What can be wrong with a campaign that is well-formed JSON, each in words and with its place.
import type * as z from 'zod'
import { didYouMean } from '../../explain/nearest'
import { quoted } from '../../explain/words'
import { LIST_NAMES, NOUNS, SOURCE_LISTS, type Campaign, type Lists } from '../campaign'
import { LIMITS, type Id } from '../records/fields'
import { RITUAL } from '../records/ritual'
import type { Path, Target } from '../records/pointers'
import { candidatesFor, danglingIn } from '../references'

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

export function repeatedId(lists: Lists): Fault | undefined {
  const listAt = (rows: { id: Id }[], ...path: Path) => rows.map(({ id }, i) => ({ id, path: [...path, i, 'id'] }))
  const sources = SOURCE_LISTS.flatMap((list) => listAt(lists[list], list))
  const reserved = sources.find(({ id }) => id === RITUAL)
  if (reserved)
    return { path: reserved.path, message: `must not be "${RITUAL}", which links use for the ritual itself.` }

  const spaces = [
    sources,
    ...LIST_NAMES.map((list) => listAt(lists[list], list)),
    ...lists.maps.map((map, i) => listAt(map.lines, 'maps', i, 'lines')),
    ...lists.sites.flatMap((site, i) =>
      (['things', 'wards', 'scripts'] as const).map((list) => listAt(site[list], 'sites', i, list)),
    ),
  ]
  for (const space of spaces) {
    const seen = new Map<Id, Path>()
    for (const { id, path } of space) {
      const first = seen.get(id)
      if (first) return { path, message: `is ${quoted(id)}, and so is ${pathText(first)}. Each needs its own.` }
      seen.set(id, path)
    }
  }
  return undefined
}

const TARGET_NOUNS: Record<Target, string> = {
  ...NOUNS,
  characters: 'character',
  sources: 'character, fetish or prop',
  things: 'thing in this site',
  wards: 'ward in this site',
}

export function danglingReference(campaign: Campaign): Fault | undefined {
  const [reference] = danglingIn(campaign)
  if (!reference) return undefined
  const { list, owner, path, id, target } = reference
  const candidates = [...candidatesFor(campaign, reference), ...(path.at(-1) === 'to' ? [RITUAL] : [])]
  return {
    path: [list, campaign[list].order.indexOf(owner), ...path],
    message: `is ${quoted(id)}, but no ${TARGET_NOUNS[target]} has that id.${didYouMean(id, candidates)}`,
  }
}
