import type { Campaign, Source } from '../campaign/campaign'
import { spendGranted, spendOwn } from '../people/spend'
import type { Rules } from '../rules/rules'

/** Takes P.P.E. out of a source's record. A prop brings what the GM sets each time, so is never drained (ruling). */
export function drain(draft: Campaign, { record }: Source, own: number, granted: number, rules: Rules): void {
  const [fetish, person] = [draft.fetishes.byId.get(record.id), draft.characters.byId.get(record.id)]
  if (fetish) fetish.stored = Math.max(0, fetish.stored - own)
  if (!person) return
  spendOwn(person, own, rules)
  spendGranted(person, granted)
}
