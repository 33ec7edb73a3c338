// Changing what a ward says, in a site or in the library.
import type { Edit } from '../../campaign/edits/edit'
import { freshName } from '../../campaign/edits/naming'
import { BLANK_WARD, changeEntry, putInState } from './wards'
import { rowsOf } from '../../campaign/table'
import { spelledOut } from '../../base/words'
import { resolveRules } from '../../rules/rules'
import { effectsWith } from '../../ward/effects'
import { addsName, composed } from '../../ward/phrase/compose'
import { readPhrase, type Phrase } from '../../ward/phrase/grammar'
import { isAlarm, type WardSymbol } from '../../rules/ward-symbols'
import type { WardEntry } from '../../ward/setup'
import type { Survey } from '../survey'
import type { SiteWard } from '../wards'

const UNNAMED = BLANK_WARD.name

function stockNameOf({ action, effect }: Phrase): string {
  if (isAlarm(action)) return spelledOut(action)
  if (!effect) return UNNAMED
  return `${effect.name} ${action === 'protection-from' ? 'protection' : 'ward'}`
}

/** Until the GM names a ward, it is called after what it does: "Fire ward", "Silent alarm 2". */
function nameOnRewriting(name: string, before: Phrase, after: Phrase, others: { name: string }[]): string {
  const [stem, next] = [name.replace(/ \d+$/, ''), stockNameOf(after)]
  const isStock = stem === UNNAMED || stem === stockNameOf(before)
  return isStock && stem !== next ? freshName(next, others) : name
}

/** W9: a name cannot be added to an empowered ward, so one that gains a name is drawn afresh. */
export function setPhrase(entry: WardEntry, text: string): Edit {
  // All is read as the edit applies, since each keystroke's replaces the last and finds the ward as the typing did.
  return changeEntry(entry, `rewrite ${entry.record.name}`, (draft, before) => {
    const site = entry.site && before.sites.byId.get(entry.site.id)
    const [effects, rules] = [effectsWith(before.effects), resolveRules(before.rules, site?.rules)]
    const [was, phrase] = [readPhrase(draft.phrase, effects, rules), readPhrase(text, effects, rules)]
    draft.phrase = text
    draft.name = nameOnRewriting(draft.name, was, phrase, site?.wards ?? rowsOf(before.phrases))
    if ('state' in draft && draft.state !== 'drawn' && addsName(was, phrase)) putInState(draft, 'drawn', before)
  })
}

export const rewrite = ({ site, readings }: Survey, { record, index }: SiteWard, symbols: WardSymbol[]): Edit =>
  setPhrase({ site, record }, composed(symbols, readings[index]!.setup))
