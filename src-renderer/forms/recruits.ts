// What a typed name can become, and the figures that each new record starts with.
import type { Campaign, Drafts } from '#engine/campaign/campaign'
import { readHeadcount } from '#engine/campaign/edits/naming'
import { create, type Creation } from '#engine/campaign/edits/records'
import { figure } from '#engine/base/words'
import { resolveRules } from '#engine/rules/rules'
import { adultPool } from '#engine/people/pool'
import type { SourceKind } from '../pictures/source-kinds'
import { useEditor } from '../state/editor'

export type RecruitKind = SourceKind | 'spell'

const USUAL_CROWD = 10

/** A newcomer joins the `group` in `more`, unless it is a prop or a spell. The rest of `more` is for people alone. */
export function recruit(
  campaign: Campaign,
  kind: RecruitKind,
  typed: string,
  more?: Partial<Drafts['characters']>,
): Creation {
  const name = typed.trim()
  const ppe = adultPool(resolveRules(campaign.rules))
  switch (kind) {
    case 'person':
      return create(campaign, 'characters', { ...readHeadcount(typed), ppe, ...more })
    case 'mage':
      return create(campaign, 'characters', { ...readHeadcount(typed), mage: true, level: 3, ppe: 60, ...more })
    case 'crowd': {
      const crowd = readHeadcount(typed)
      return create(campaign, 'characters', {
        ...crowd,
        ppe,
        count: crowd.count === 1 ? USUAL_CROWD : crowd.count,
        ...more,
      })
    }
    case 'fetish':
      return create(campaign, 'fetishes', { name, capacity: 50, stored: 50, group: more?.group })
    case 'prop':
      return create(campaign, 'props', { name, ppe: 10 })
    case 'spell':
      return create(campaign, 'spells', { name, level: 7, cost: 50 })
  }
}

/** The ways to add this text. With a headcount, such as "cultist x60", it is a crowd. `add` performs the one chosen. */
export function recruitOffers(
  typed: string,
  kinds: readonly RecruitKind[],
  add: (creation: Creation) => void,
  group?: string,
) {
  const { name, count } = readHeadcount(typed)
  const isLiving = (kind: RecruitKind) => kind === 'person' || kind === 'mage' || kind === 'crowd'
  const offer = (kind: RecruitKind, label = `Add the ${kind} “${isLiving(kind) ? name : typed.trim()}”`) => ({
    kind,
    label,
    run: () => add(recruit(useEditor().campaign, kind, typed, { group })),
  })
  if (count === 1 || !kinds.some(isLiving)) return kinds.map((kind) => offer(kind))
  return [offer('crowd', `Add a crowd of ${figure(count)} “${name}”`)]
}
