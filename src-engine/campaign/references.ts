// Every place where one record names another, listed once. Reading a file checks them; deleting repairs them.
import { isSourceList, SOURCE_LISTS, type Campaign, type ListName } from './campaign'
import type { Id } from './records/fields'
import { RITUAL, type Ritual } from './records/ritual'
import type { Site, Step } from './records/site'

export type Path = (string | number)[]

/** A list of the campaign, any of the three lists of sources, or a list inside the site that holds the reference. */
export type Target = 'characters' | 'spells' | 'sources' | 'things' | 'wards'

interface Pointer {
  target: Target
  id: Id | undefined
  /** From the owning record to the id. */
  path: Path
  /** Whether the entry that holds the id means nothing without it, and so goes when its target goes. */
  isVital: boolean
}

export interface Reference extends Pointer {
  id: Id
  list: ListName
  owner: Id
}

const optional = (target: Target, id: Id | undefined, ...path: Path): Pointer => ({ target, id, path, isVital: false })
const vital = (target: Target, id: Id | undefined, ...path: Path): Pointer => ({ target, id, path, isVital: true })

const inRitual = (ritual: Ritual): Pointer[] => [
  optional('spells', ritual.spell, 'spell'),
  optional('characters', ritual.leader, 'leader'),
  ...ritual.present.map((id, i) => optional('sources', id, 'present', i)),
  ...ritual.spots.map(({ id }, i) => vital('sources', id, 'spots', i, 'id')),
  ...ritual.links.flatMap(({ from, to }, i) => [
    vital('sources', from, 'links', i, 'from'),
    vital('characters', to === RITUAL ? undefined : to, 'links', i, 'to'),
  ]),
  ...ritual.threats.map(({ remove }, i) => vital('sources', remove, 'threats', i, 'remove')),
]

const inSteps = (steps: Step[], ...path: Path): Pointer[] =>
  steps.flatMap(({ by, touches }, i) => [
    vital('things', touches, ...path, i, 'touches'),
    ...by.map((id, j) => optional('things', id, ...path, i, 'by', j)),
  ])

const inSite = (site: Site): Pointer[] => [
  ...site.things.map(({ character }, i) => optional('characters', character, 'things', i, 'character')),
  ...site.wards.flatMap(({ maker, on, fires }, i) => [
    vital('things', on, 'wards', i, 'on'),
    optional('characters', maker, 'wards', i, 'maker'),
    optional('wards', fires, 'wards', i, 'fires'),
  ]),
  ...inSteps(site.steps, 'steps'),
  ...site.scripts.flatMap(({ steps }, i) => inSteps(steps, 'scripts', i, 'steps')),
]

/** In the order of their entries, and within an entry the vital ones first. */
function referencesIn(campaign: Campaign): Reference[] {
  const found: Reference[] = []
  function collect<Row extends { id: Id }>(list: ListName, rows: Map<Id, Row>, pointersIn: (row: Row) => Pointer[]) {
    for (const row of rows.values()) {
      for (const { id, ...pointer } of pointersIn(row)) {
        if (id !== undefined) found.push({ ...pointer, id, list, owner: row.id })
      }
    }
  }

  collect('characters', campaign.characters.byId, ({ knows = [] }) =>
    knows.map((id, i) => optional('spells', id, 'knows', i)),
  )
  collect('fetishes', campaign.fetishes.byId, ({ locks }) =>
    locks.map(({ by }, i) => optional('characters', by, 'locks', i, 'by')),
  )
  collect('rituals', campaign.rituals.byId, inRitual)
  collect('castings', campaign.castings.byId, ({ caster, spell }) => [
    optional('characters', caster, 'caster'),
    optional('spells', spell, 'spell'),
  ])
  collect('sites', campaign.sites.byId, inSite)
  collect('phrases', campaign.phrases.byId, ({ maker }) => [optional('characters', maker, 'maker')])
  return found
}

/** The ids that a reference could rightly hold. */
export function candidatesFor(campaign: Campaign, { target, owner }: Reference): Id[] {
  switch (target) {
    case 'characters':
    case 'spells':
      return campaign[target].order
    case 'sources':
      return SOURCE_LISTS.flatMap((list) => campaign[list].order)
    case 'things':
    case 'wards':
      return campaign.sites.byId.get(owner)![target].map(({ id }) => id)
  }
}

export function danglingIn(campaign: Campaign): Reference[] {
  const known = new Map<string, Set<Id>>()
  return referencesIn(campaign).filter((reference) => {
    const { target, list, owner, id } = reference
    const scope = list === 'sites' && target !== 'characters' ? `${target} ${owner}` : target
    if (!known.has(scope)) known.set(scope, new Set(candidatesFor(campaign, reference)))
    return !known.get(scope)!.has(id)
  })
}

/** The records that name this one. */
export function usersOf(campaign: Campaign, list: ListName, id: Id): { list: ListName; name: string }[] {
  const targets: string[] = isSourceList(list) ? [list, 'sources'] : [list]
  const uses = referencesIn(campaign).filter((reference) => reference.id === id && targets.includes(reference.target))
  const owners = new Map(uses.map((use) => [`${use.list} ${use.owner}`, use]))
  return [...owners.values()].map((use) => ({ list: use.list, name: campaign[use.list].byId.get(use.owner)!.name }))
}
