// Small rituals and sites that work as they stand, for a GM to begin from.
import startersText from '#resources/starters.leywright?raw'
import { memoize } from '../base/memoize'
import type { Campaign } from '../campaign/campaign'
import type { Creation } from '../campaign/edits/records'
import { readCampaign } from '../campaign/file/campaign-file'
import { bring } from './bring/bring'

export const STARTERS = [
  { list: 'rituals', id: 'harvest', title: 'A village cult', text: 'A reeve, a miller and 34 villagers on the green.' },
  {
    list: 'rituals',
    id: 'departure',
    title: 'A lone sorcerer',
    text: 'One mage on a ley line, and what he has stored.',
  },
  { list: 'sites', id: 'camp', title: 'A night camp', text: 'An alarm round the fire, and sleep for a pilferer.' },
  { list: 'sites', id: 'counting-house', title: 'A vault', text: 'Two doors, a coffer and four wards.' },
] as const

export type Starter = (typeof STARTERS)[number]

export const startersCampaign = memoize(1, () => readCampaign(startersText))

export const addStarter = (campaign: Campaign, { list, id }: Starter): Creation => {
  const { name, id: placed, apply } = bring(campaign, startersCampaign(), { list, id })
  return { id: placed, label: `add ${name}`, apply }
}
