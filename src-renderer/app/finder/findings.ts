// Everything that the finder can go to.
import type { Id } from '#engine/base/fields'
import { LIST_NAMES, NOUNS, type Campaign, type ListName } from '#engine/campaign/campaign'
import { rowsOf } from '#engine/campaign/table'
import { nexusesOn } from '#engine/ley/map'
import { effectsWith } from '#engine/ward/effects'
import { nameOfThing } from '#engine/ward/setup'
import { lineLandmark, nexusLandmark } from '../../prepare/maps/landmarks'
import { reveal, wardPointer, type RecordPointer } from '../../state/reveal'

export interface Finding {
  label: string
  detail: string
  keywords?: string
  run(): unknown
}

const finding = (label: string, detail: string, pointer: RecordPointer): Finding => ({
  label,
  detail,
  run: () => reveal(pointer),
})

/** Effects include the starters. The log and what lingers are parts of the table, and not sought by name. */
function namedIn(campaign: Campaign, list: ListName): { id: Id; name: string }[] {
  if (list === 'effects') return [...effectsWith(campaign.effects).values()]
  return list === 'logs' || list === 'lingering' ? [] : rowsOf<{ id: Id; name: string }>(campaign[list])
}

export const recordsIn = (campaign: Campaign): Finding[] => [
  ...LIST_NAMES.flatMap((list) =>
    namedIn(campaign, list).map(({ id, name }) => finding(name, NOUNS[list], { list, id })),
  ),
  ...rowsOf(campaign.maps).flatMap((map) => [
    ...map.lines.filter(({ name }) => name).map((line) => lineLandmark(map, line)),
    ...nexusesOn(map).flatMap((nexus) => (nexus.name ? nexusLandmark(map, nexus) : [])),
  ]),
  ...rowsOf(campaign.sites).flatMap(({ id, name, wards, things }) => [
    ...wards.map((ward) => finding(ward.name, `ward in ${name}`, wardPointer(id, ward.id))),
    ...things.map((thing) =>
      finding(nameOfThing(campaign, thing), `in ${name}`, {
        list: 'sites',
        id,
        part: { list: 'things', id: thing.id },
      }),
    ),
  ]),
]
