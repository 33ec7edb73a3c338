// Moving people about in a ritual.
import { current } from 'immer'
import type { Id } from '../../base/fields'
import { setAt } from '../../base/paths'
import { sourceAt, type Campaign, type Source } from '../../campaign/campaign'
import type { Edit } from '../../campaign/edits/edit'
import { freshName } from '../../campaign/edits/naming'
import { change } from '../../campaign/edits/records'
import { RITUAL } from '../../campaign/records/ritual'
import type { Table } from '../../campaign/table'
import { resolveRules } from '../../rules/rules'
import type { Stand } from '../links/stands'
import type { Revision } from '../revision'
import { Seating, type Party } from './seating'

export const partyOf = ({ source, heads, index }: Stand): Party => ({ source: source.record.id, heads, link: index })

/** Any number of moves, as one edit. */
export const reseat = (ritual: Id, label: string, moves: (seating: Seating) => void): Edit =>
  change('rituals', ritual, label, (draft, before) => {
    const seating = new Seating(before, before.rituals.byId.get(ritual)!)
    moves(seating)
    seating.writeTo(draft)
  })

/** A ritual that the GM has not named takes its first spell's name. */
export const setSpell = (ritual: Id, spell: Id): Edit =>
  change('rituals', ritual, 'choose the spell', (draft, before) => {
    const isUnnamed = draft.spell === undefined && /^New ritual( \d+)?$/.test(draft.name)
    if (isUnnamed) draft.name = freshName(before.spells.byId.get(spell)!.name, before.rituals.byId.values())
    draft.spell = spell
  })

/** Everyone keeps his donors. The old leader joins the circle or, where there are no participants, gives to the new one. */
export function setLeader(campaign: Campaign, ritual: Id, leader: Id): Edit {
  const { leader: former, links, rules } = campaign.rituals.byId.get(ritual)!
  const to = resolveRules(campaign.rules, rules).participants ? RITUAL : leader
  return reseat(ritual, `make ${sourceAt(campaign, leader)!.record.name} the leader`, (seating) => {
    if (former === leader) return
    for (const [link, { from }] of links.entries()) {
      if (from === leader || from === former) seating.dismiss({ source: from, heads: 1, link })
    }
    seating.lead(leader)
    if (former !== undefined) seating.shift({ source: former, heads: 1 }, { to, sacrifice: false })
  })
}

/** G6: the leader's pledge lives on a link to the ritual that does nothing else. */
export const setPledge = (ritual: Id, { source, link: index }: Party, pledge: number | undefined): Edit =>
  change('rituals', ritual, 'change the pledge', (draft) => {
    if (source !== draft.leader) return setAt(draft, ['links', index!, 'pledge'], pledge)
    const others = current(draft).links.filter(({ from, to }) => from !== source || to !== RITUAL)
    if (pledge !== undefined) draft.links = [...others, { from: source, to: RITUAL, sacrifice: false, pledge }]
    else if (others.length < draft.links.length) draft.links = others
  })

/** Heads that a link gives up stand aside. */
export const setHeads = (ritual: Id, { source, link }: Party, count: number | undefined): Edit =>
  reseat(ritual, 'change the heads on a link', (seating) => {
    seating.amend(link!, { count })
    seating.shift({ source, heads: 0 })
  })

export const tidy = (ritual: Id): Edit =>
  change('rituals', ritual, 'tidy the layout', (draft) => {
    for (const each of draft.links) delete each.at
    if (draft.spots.length > 0) draft.spots = []
  })

/** Writes the very records that `revised` tries out. */
export const revise = (ritual: Id, label: string, revision: Revision): Edit => ({
  label,
  apply(draft) {
    Object.assign(draft.rituals.byId.get(ritual)!, revision.ritual)
    for (const { list, record } of revision.sources ?? []) {
      const table: Table<Source['record']> = draft[list]
      if (!table.byId.has(record.id)) table.order.push(record.id)
      table.byId.set(record.id, record)
    }
  },
})
