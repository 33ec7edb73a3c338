import type { Campaign } from '../campaign/campaign'
import { rowAt } from '../campaign/table'
import { HANDOUT_TITLE } from './handout'
import type { SheetOrder } from './order'
import { PLAN_TITLE } from './players-plans'

const sole = (ids: string[]): string | undefined => (ids.length === 1 ? ids[0] : undefined)

/** The title in a PDF's metadata, and the name suggested for its file. Those that go to players name no secret. */
export function titleOf(campaign: Campaign, order: SheetOrder): string {
  const site = rowAt(campaign.sites, sole(order.sites))
  const ward = site ? site.wards.find(({ id }) => id === order.ward) : rowAt(campaign.phrases, order.ward)
  const { name } = ward ?? site ?? campaign
  switch (order.kind) {
    case 'gm':
      return ward ? name : `${name} wards`
    case 'cards':
      return `${name} ${ward ? 'card' : 'cards'}`
    case 'ritual':
      return `${(rowAt(campaign.rituals, sole(order.rituals)) ?? campaign).name} run sheet`
    case 'booklet':
      return campaign.booklets.byId.get(order.booklet!)!.name
    case 'diabolist':
      return `Symbols of ${campaign.characters.byId.get(order.diabolist!)!.name}`
    case 'handout':
      return HANDOUT_TITLE
    case 'seals':
      return 'Ward seals'
    case 'plan':
      return PLAN_TITLE
    case 'key':
      return KEY_TITLE
  }
}

export const KEY_TITLE = 'Key to the ward symbols'
