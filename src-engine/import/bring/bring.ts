// Brings a ritual or a site over from another campaign, with whatever it needs that is not here yet.
import { folded } from '../../base/words'
import { groupBy } from '../../base/group-by'
import { resolveRules, type Rules } from '../../rules/rules'
import { effectsWith } from '../../ward/effects'
import { isSourceList, NOUNS, type Campaign, type ListName } from '../../campaign/campaign'
import type { Id } from '../../base/fields'
import type { RuleChoices } from '../../rules/choices'
import { differingKeys } from '../../base/same'
import { putRows, rowsOf, type Table } from '../../campaign/table'
import { needsOf, pointedAtBy, secretsOf, type AnyRecord, type Need } from './needs'
import { inPlaceOfSample } from './samples'
import { idMaker, idsTakenFor, nameMaker, takeNamesake } from '../../campaign/edits/naming'
import { setAt } from '../../base/paths'
import type { Creation } from '../../campaign/edits/records'

export const BRINGABLE = ['rituals', 'sites'] as const

export interface BringRequest {
  list: (typeof BRINGABLE)[number]
  id: Id
  /** The keys of the records to bring as copies, though their namesakes are here. */
  copies?: ReadonlySet<string>
  /** Whether it takes its campaign's rules along as its own. */
  keepsRules?: boolean
}

/** One record that is needed. */
export interface NeededRecord {
  key: string
  list: ListName
  /** As it will be here. */
  id: Id
  name: string
  isNew: boolean
  /** Whether its figures take the place of those that this campaign started with. */
  replacesSample: boolean
  /** The fields in which the namesake that is here differs from it. */
  differences: string[]
}

export interface BringPlan extends Creation {
  name: string
  needed: NeededRecord[]
  /** The rules that it was planned under and would not have here. */
  otherRules: RuleChoices
}

const keyOf = ({ list, id }: Need) => `${list} ${id}`
const tableAt = (campaign: Campaign, list: ListName) => campaign[list] as Table<AnyRecord>

export function bring(here: Campaign, from: Campaign, request: BringRequest): BringPlan {
  const destinations = new Destinations(here)
  const planned = new Map<string, NeededRecord & { original: AnyRecord }>()
  const updates: { list: ListName; record: AnyRecord }[] = []
  const secrets = new Set<AnyRecord>(secretsOf(from, from[request.list].byId.get(request.id)!))
  const queue: Need[] = [request]
  for (const need of queue) {
    const [key, { list }] = [keyOf(need), need]
    if (planned.has(key)) continue
    const original = tableAt(from, list).byId.get(need.id)!
    const claimed = need === request ? undefined : destinations.claim(list, original)
    const namesake = claimed && !(secrets.has(original) && lacksTrueName(claimed, original)) ? claimed : undefined
    const differences = namesake
      ? differingKeys(withNamesForIds(from, list, original), withNamesForIds(here, list, namesake))
      : []
    const isNew = !namesake || (canCopy(list) && Boolean(request.copies?.has(key)))
    const { id, name } = isNew ? destinations.make(list, original) : namesake
    const update = isNew ? undefined : inPlaceOfSample(here, list, namesake, original)
    if (update) updates.push({ list, record: update })
    planned.set(key, { key, list, id, name, isNew, replacesSample: Boolean(update), differences, original })
    if (isNew) for (const next of needsOf(from, list, original)) queue.push(next)
  }

  const { rules } = from[request.list].byId.get(request.id)!
  const otherRules = rulesLeftBehind(resolveRules(from.rules, rules), resolveRules(here.rules, rules))
  const [root, ...needed] = [...planned.values()]
  const arrivals = groupBy(
    [root!, ...needed].filter(({ isNew }) => isNew),
    ({ list }) => list,
  )
  function asBrought({ key, list, id, name, original }: (typeof needed)[number]): AnyRecord {
    const record = repointed(from, list, original, (need) => planned.get(keyOf(need))!.id)
    const ownRules = key === root!.key && request.keepsRules ? { rules: { ...rules, ...otherRules } } : {}
    return { ...record, ...ownRules, id, name }
  }
  return {
    id: root!.id,
    name: root!.name,
    needed: needed.map(({ original: _original, ...item }) => item),
    otherRules,
    label: `bring over the ${NOUNS[request.list]} ${root!.name}`,
    apply(draft) {
      for (const [list, items] of arrivals) putRows(tableAt(draft, list), items.map(asBrought))
      for (const { list, record } of updates) putRows(tableAt(draft, list), [record])
    },
  }
}

/** Such a namesake cannot stand in for one whose true name must be kept off a handout. */
function lacksTrueName(namesake: AnyRecord, original: AnyRecord): boolean {
  const trueNameOf = (record: AnyRecord) => folded(('trueName' in record && record.trueName) || '')
  return trueNameOf(namesake) !== trueNameOf(original)
}

/** An effect's id is its word in every phrase, so there cannot be two. */
export const canCopy = (list: ListName): boolean => list !== 'effects'

/** Where each record goes in this campaign: onto its namesake, or under an id and a name that are free. */
class Destinations {
  private readonly lists = new Map<ListName, { unclaimed: Map<string, AnyRecord[]>; freshName(name: string): string }>()
  private readonly ids = new Map<string, ReturnType<typeof idMaker>>()

  constructor(private readonly here: Campaign) {}

  private listAt(list: ListName) {
    if (!this.lists.has(list)) {
      const records = rowsOf(tableAt(this.here, list))
      this.lists.set(list, { unclaimed: groupBy(records, ({ name }) => folded(name)), freshName: nameMaker(records) })
    }
    return this.lists.get(list)!
  }

  claim(list: ListName, record: AnyRecord): AnyRecord | undefined {
    if (list === 'effects') return effectsWith(this.here.effects).get(record.id)
    return takeNamesake(this.listAt(list).unclaimed, record.name, record.id)
  }

  make(list: ListName, { id, name }: AnyRecord): { id: Id; name: string } {
    if (list === 'effects') return { id, name }
    const space = isSourceList(list) ? 'sources' : list
    if (!this.ids.has(space)) this.ids.set(space, idMaker(idsTakenFor(this.here, list)))
    const { unclaimed, freshName } = this.listAt(list)
    const fresh = unclaimed.has(folded(name)) ? freshName(name) : name
    return { id: this.ids.get(space)!(id, fresh), name: fresh }
  }
}

function repointed(campaign: Campaign, list: ListName, record: AnyRecord, valueFor: (need: Need) => string): AnyRecord {
  const copy = structuredClone(record)
  // A place comes without the party that was at it.
  if ('here' in copy) copy.here = false
  for (const need of pointedAtBy(campaign, list, record)) setAt(copy, need.path, valueFor(need))
  return copy
}

/** With names for ids, since ids mean nothing in another campaign. */
const withNamesForIds = (campaign: Campaign, list: ListName, record: AnyRecord) => ({
  ...repointed(campaign, list, record, (need) => folded(tableAt(campaign, need.list).byId.get(need.id)!.name)),
  id: '',
  name: '',
})

function rulesLeftBehind(there: Rules, here: Rules): RuleChoices {
  const keys = differingKeys(there, here).filter((key) => key !== 'units' && key !== 'preset')
  return Object.fromEntries(keys.map((key) => [key, there[key as keyof Rules]]))
}
