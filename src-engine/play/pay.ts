import type { Campaign, Source } from '../campaign/campaign'
import { spendGranted, spendOwn } from '../people/spend'
import type { Rules } from '../rules/rules'

/** Takes P.P.E. out of a source's record. A prop brings what the GM sets each time, so is never drained (ruling). */
export function drain(
  draft: Campaign,
  { list, record: { id } }: Source,
  own: number,
  granted: number,
  rules: Rules,
): void {
  if (list === 'fetishes') {
    const fetish = draft.fetishes.byId.get(id)!
    fetish.stored = Math.max(0, fetish.stored - own)
  } else if (list === 'characters') {
    spendOwn(draft.characters.byId.get(id)!, own, rules)
    spendGranted(draft.characters.byId.get(id)!, granted)
  }
}
