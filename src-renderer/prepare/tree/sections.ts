import type { Id } from '#engine/base/fields'
import type { Campaign } from '#engine/campaign/campaign'
import { rowsOf } from '#engine/campaign/table'
import { wardPointer, type RecordPointer } from '../../state/reveal'

export const SECTIONS = [
  { list: 'rituals', title: 'Rituals', noun: 'Ritual', screen: 'Rituals' },
  { list: 'sites', title: 'Sites', noun: 'Site', screen: 'Sites' },
  { list: 'phrases', title: 'Wards', noun: 'Ward', screen: 'Wards' },
  { list: 'maps', title: 'Ley maps', noun: 'Map', screen: 'Maps' },
] as const

export type Section = (typeof SECTIONS)[number]

export type TreeRow = { key: string } & (
  { section: Section; pointer?: undefined } | { name: string; noun: Section['noun']; pointer: RecordPointer }
)

export const firstScreenOf = (campaign: Campaign) =>
  SECTIONS.find(({ list }) => campaign[list].order.length > 0)?.screen ?? 'Start'

/** Only one site's wards are listed at a time, so a ward's own id is enough. */
export const keyOf = ({ list, id, part }: RecordPointer): string => (part ? `wards ${part.id}` : `${list} ${id}`)

/** Each section's heading and records, with the wards of the site that is open under that site. */
export function treeOf(campaign: Campaign, openSite: Id | undefined): TreeRow[] {
  const row = (name: string, noun: Section['noun'], pointer: RecordPointer) => ({
    key: keyOf(pointer),
    name,
    noun,
    pointer,
  })
  const wardsOf = (id: Id) =>
    campaign.sites.byId.get(id)!.wards.map((ward) => row(ward.name, 'Ward', wardPointer(id, ward.id)))

  return SECTIONS.flatMap((section) => [
    { key: section.list, section },
    ...rowsOf<{ id: Id; name: string }>(campaign[section.list]).flatMap(({ id, name }) => [
      row(name, section.noun, { list: section.list, id }),
      ...(section.list === 'sites' && id === openSite ? wardsOf(id) : []),
    ]),
  ])
}
