// Things and wards, which live inside their site.
import { current } from 'immer'
import type { Campaign } from '../campaign'
import type { Id } from '../records/fields'
import type { BearerKind, LibraryPhrase } from '../records/phrase'
import { thingSchema, wardSchema, type Site, type Ward } from '../records/site'
import { rowAt } from '../table'
import type { Edit } from './edit'
import { freshName, idFor } from './naming'
import { change, create, repairReferences, type Creation } from './records'

type Member = 'things' | 'wards'

/** What a ward carries with it when it is copied to or from the library. */
export type Inscription = Pick<LibraryPhrase, 'name' | 'phrase' | 'maker' | 'level' | 'notes'>

function copyOf({ phrase, notes, maker, level }: Inscription) {
  return { phrase, notes, ...(maker === undefined ? {} : { maker }), ...(level === undefined ? {} : { level }) }
}

const idIn = (site: Site, member: Member, name: string): Id =>
  idFor(name, (id) => site[member].some((other) => other.id === id))

export function addThing(site: Site, name: string, kind: BearerKind, character?: Id): Creation {
  const id = idIn(site, 'things', name)
  const thing = thingSchema.parse({ id, name, kind, ...(character === undefined ? {} : { character, name: id }) })
  return { id, ...change('sites', site.id, `add ${name}`, (draft) => void draft.things.push(thing)) }
}

/** A new ward is only drawn, so that names can still go on it (W9). */
export function addWard(site: Site, on: Id, inscription: Inscription): Creation {
  const name = freshName(inscription.name, site.wards)
  const id = idIn(site, 'wards', name)
  const ward = wardSchema.parse({ ...copyOf(inscription), id, name, on, state: 'drawn' })
  return { id, ...change('sites', site.id, `add ${name}`, (draft) => void draft.wards.push(ward)) }
}

export function keepInLibrary(campaign: Campaign, inscription: Inscription, bearer: BearerKind): Creation {
  const name = freshName(inscription.name, campaign.phrases.byId.values())
  return create(campaign, 'phrases', { ...copyOf(inscription), name, bearer })
}

/** A thing takes its wards with it. */
export const removeFromSite = (site: Site, member: Member, id: Id): Edit => ({
  label: `delete ${site[member].find((other) => other.id === id)?.name}`,
  apply(draft) {
    const members: { id: Id }[] = draft.sites.byId.get(site.id)![member]
    members.splice(
      current(members).findIndex((other) => other.id === id),
      1,
    )
    repairReferences(draft)
  },
})

/** W4: empowering fixes the level at its maker's, and drawing it afresh lets that level follow him again. */
export const setWardState = (site: Id, id: Id, state: Ward['state']): Edit =>
  change('sites', site, `mark the ward ${state}`, (draft, before) => {
    const ward = draft.wards.find((other) => other.id === id)!
    const maker = rowAt(before.characters, ward.maker)
    ward.state = state
    if (maker && state !== 'drawn') ward.level ??= maker.level
    else if (maker) delete ward.level
  })
