// W9: writing true names on wards.
import { together, type Edit } from '../campaign/edits/edit'
import { change, create, setField } from '../campaign/edits/records'
import type { Campaign } from '../campaign/campaign'
import { placed } from '../ward/phrase/compose'
import { isSetOffByTouch, type WardSymbol } from '../ward/phrase/symbols'
import { rewrite } from './rewriting'
import type { Survey } from './survey'
import { isFriend, type SiteThing } from './things'
import { whyIgnored, whySpared, type SiteWard } from './wards'

/** T2: whether it is set off by a touch, once it is empowered. */
export const waitsForTouch = ({ action, isAttached }: SiteWard): boolean => !isAttached && isSetOffByTouch(action)

export const hasBlast = ({ action, area }: SiteWard): boolean =>
  area !== undefined && (action === 'inflict' || action === 'protection-by-infliction')

/** Whether the ward could be set off by this creature, or hit him, wherever he stood. */
function threatens(ward: SiteWard, thing: SiteThing): boolean {
  const heeds = waitsForTouch(ward) || ward.action === 'protection-by-infliction'
  return (heeds && !whyIgnored(ward, thing)) || (hasBlast(ward) && !whySpared(ward, thing))
}

export interface Sparing extends Edit {
  /** Those that gain a name. */
  wards: SiteWard[]
  people: SiteThing[]
}

/** One with no true name on record is taken to go by it, and one who is not in the roster joins it. */
export function spare(survey: Survey, wards: readonly SiteWard[], people: readonly SiteThing[]): Sparing {
  const { site, readings } = survey
  const wanted = wards
    .map((ward) => ({ ward, named: ward.record.state === 'spent' ? [] : people.filter((one) => threatens(ward, one)) }))
    .filter(({ named }) => named.length > 0)
  const named = [...new Set(wanted.flatMap((each) => each.named))]

  const christen =
    ({ name, character, index }: SiteThing) =>
    (campaign: Campaign) => {
      if (character !== undefined) return setField({ list: 'characters', id: character }, ['trueName'], name, '')
      const person = create(campaign, 'characters', { name, trueName: name })
      return together(
        '',
        person,
        change('sites', site.id, '', ({ things }) => void (things[index]!.character = person.id)),
      )
    }

  const write =
    ({ ward, named }: (typeof wanted)[number]) =>
    () => {
      const names = named.map(({ name, trueName = name }): WardSymbol => ({ part: 'except', word: trueName }))
      const { symbols } = readings[ward.index]!.appraisal.phrase
      return rewrite(
        survey,
        ward,
        names.reduce((written, name) => placed(name, written), symbols),
      )
    }

  const nameless = named.filter(({ trueName }) => trueName === undefined)
  const edit = together('write true names', ...nameless.map(christen), ...wanted.map(write))
  return { ...edit, wards: wanted.map(({ ward }) => ward), people: named }
}

export const spareTheParty = (survey: Survey): Sparing => ({
  ...spare(survey, survey.wards, survey.things.filter(isFriend)),
  label: 'spare the party',
})
