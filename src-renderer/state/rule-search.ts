import { defineStore } from 'pinia'
import { perCampaign } from './per-campaign'
import { useScreen } from './screen'

/** What the Rules page is narrowed to. */
export const useRuleSearch = defineStore('rule-search', () => ({
  query: perCampaign(''),
  showsOnlyChanged: perCampaign(false),
}))

/** Opens the Rules page at a rule's id, a setting's name or a game word. */
export function lookUp(query: string): void {
  useRuleSearch().$patch({ query, showsOnlyChanged: false })
  useScreen().go('Rules')
}
