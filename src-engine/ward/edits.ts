// Changing a ward where it is, in a site or in the library.
import type { Id } from '../base/fields'
import { counted } from '../base/words'
import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import { change } from '../campaign/edits/records'
import type { LibraryPhrase } from '../campaign/records/phrase'
import type { Ward } from '../campaign/records/site'
import { rowAt } from '../campaign/table'
import { settleLevel } from './level'
import type { WardEntry } from './setup'

export const changeWard = (site: Id, id: Id, label: string, recipe: (ward: Ward, before: Campaign) => void): Edit =>
  change('sites', site, label, ({ wards }, before) => {
    recipe(wards[before.sites.byId.get(site)!.wards.findIndex((other) => other.id === id)]!, before)
  })

export const changeEntry = (
  { site, record }: WardEntry,
  label: string,
  recipe: (record: Ward | LibraryPhrase, before: Campaign) => void,
): Edit => (site ? changeWard(site.id, record.id, label, recipe) : change('phrases', record.id, label, recipe))

export const clearField = (entry: WardEntry, key: 'fires' | 'room'): Edit =>
  changeEntry(entry, `change ${entry.record.name}`, (ward) => Reflect.deleteProperty(ward, key))

/** T5 */
export const attachWard = (site: Id, trigger: Id, attached: Id): Edit =>
  changeWard(site, trigger, 'attach a ward', (ward) => void (ward.fires = attached))

export function putInState(ward: Ward, state: Ward['state'], { characters }: Campaign): void {
  if (state !== ward.state && state !== 'spent') {
    delete ward.empoweredAt
    delete ward.hasFired
  }
  ward.state = state
  settleLevel(ward, rowAt(characters, ward.maker))
}

export const setWardState = (site: Id, id: Id, state: Ward['state']): Edit =>
  changeWard(site, id, `mark the ward ${state}`, (ward, before) => putInState(ward, state, before))

/** W4: a ward that is past drawing has its level fixed, at its new maker's. */
export const setMaker = (entry: WardEntry, maker: Id): Edit =>
  changeEntry(entry, "change the ward's maker", (ward, before) => {
    ward.maker = maker
    delete ward.level
    settleLevel(ward, rowAt(before.characters, maker))
  })

export const empowerWards = (site: Id, chosen: readonly { id: Id }[]): Edit =>
  change('sites', site, `empower ${counted(chosen.length, 'ward')}`, ({ wards }, before) => {
    const ids = new Set(chosen.map(({ id }) => id))
    for (const ward of wards) if (ids.has(ward.id)) putInState(ward, 'empowered', before)
  })
