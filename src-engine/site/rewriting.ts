// Changing what a ward in a site says.
import type { Edit } from '../campaign/edits/edit'
import { freshName } from '../campaign/edits/naming'
import { changeWard, putInState } from '../campaign/edits/site'
import { spelledOut } from '../explain/words'
import { addsName, composed } from '../ward/phrase/compose'
import { readPhrase, type Phrase } from '../ward/phrase/grammar'
import { isAlarm, type WardSymbol } from '../ward/phrase/symbols'
import type { Survey } from './survey'
import type { SiteWard } from './wards'

const UNNAMED = 'New ward'

function stockNameOf({ action, effect }: Phrase): string {
  if (isAlarm(action)) return spelledOut(action)
  if (!effect) return UNNAMED
  return `${effect.name} ${action === 'protection-from' ? 'protection' : 'ward'}`
}

/** Until the GM names a ward, it is called after what it does: "Fire ward", "Silent alarm 2". */
export function nameOnRewriting(name: string, before: Phrase, after: Phrase, others: { name: string }[]): string {
  const [stem, next] = [name.replace(/ \d+$/, ''), stockNameOf(after)]
  const isStock = stem === UNNAMED || stem === stockNameOf(before)
  return isStock && stem !== next ? freshName(next, others) : name
}

/** W9: a name cannot be added to an empowered ward, so one that gains a name is drawn afresh. */
export function setPhrase({ site, readings }: Survey, ward: SiteWard, text: string): Edit {
  const { effects, rules } = readings[ward.index]!.setup
  return changeWard(site.id, ward.id, `rewrite ${ward.name}`, (draft, before) => {
    // Read from the draft, since each keystroke's edit replaces the last and applies to the ward as the typing found it.
    const [was, phrase] = [readPhrase(draft.phrase, effects, rules), readPhrase(text, effects, rules)]
    draft.phrase = text
    draft.name = nameOnRewriting(draft.name, was, phrase, before.sites.byId.get(site.id)!.wards)
    if (addsName(was, phrase)) putInState(draft, 'drawn', before)
  })
}

export const rewrite = (survey: Survey, ward: SiteWard, symbols: WardSymbol[]): Edit =>
  setPhrase(survey, ward, composed(symbols, survey.readings[ward.index]!.setup))
