import { defineStore } from 'pinia'
import { computed } from 'vue'
import { together, type Edit } from '#engine/campaign/edits/edit'
import { setField } from '#engine/campaign/edits/records'
import type { Id } from '#engine/campaign/records/fields'
import type { LibraryPhrase } from '#engine/campaign/records/phrase'
import type { Ward } from '#engine/campaign/records/site'
import { rowsOf } from '#engine/campaign/table'
import { Refusal } from '#engine/explain/refusal'
import { nameOnRewriting } from '#engine/site/rewriting'
import { appraise } from '#engine/ward/appraisal'
import { composed, objectionTo, placed } from '#engine/ward/phrase/compose'
import { readPhrase } from '#engine/ward/phrase/grammar'
import type { WardSymbol } from '#engine/ward/phrase/symbols'
import { useOpenCampaign } from '../campaign/open-campaign'
import { perCampaign } from '../campaign/per-campaign'
import { useScreen } from '../shell/screen'
import { bind, type Binding } from '../ui/fields/binding'
import { entriesIn, keyOf, setUpEntry } from './entries'
import { checkNames } from './phrase-field'

/** The ward in the composer. Its text is what is saved; the tiles are read from it, so the two cannot differ. */
export const useWard = defineStore('ward', () => {
  const bench = useOpenCampaign()
  const openedKey = perCampaign<string | undefined>(undefined)
  const entries = computed(() => entriesIn(bench.campaign))
  const entry = computed(() => entries.value.find(({ key }) => key === openedKey.value) ?? entries.value[0])
  const setup = computed(() => entry.value && setUpEntry(bench.campaign, entry.value))
  const appraisal = computed(() => setup.value && appraise(setup.value))

  function open(site: Id | undefined, ward: Id) {
    openedKey.value = keyOf(site, ward)
    useScreen().go('Wards')
  }

  function setting(field: string | number, value: unknown): Edit {
    const opened = entry.value!
    const label = `change the ward's ${field}`
    return opened.site
      ? setField({ list: 'sites', id: opened.site.id }, ['wards', opened.index, field], value, label)
      : setField({ list: 'phrases', id: opened.record.id }, [field], value, label)
  }

  /** Some fields belong only to a ward in a site, or only to a phrase in the library. */
  type Fields = Pick<Ward & LibraryPhrase, keyof Ward & keyof LibraryPhrase> & Partial<Ward & LibraryPhrase>
  const form = computed((): Binding<Fields> =>
    bind(entry.value!.record, ([field], value, gesture) => bench.perform(setting(field!, value), gesture)),
  )

  /** The edit that makes this the phrase. A ward that the GM has not named is called after what it does. */
  function writing(text: string): Edit {
    const { site, record } = entry.value!
    const { effects, rules } = setup.value!
    const others = site?.wards ?? rowsOf(bench.campaign.phrases)
    const name = nameOnRewriting(record.name, appraisal.value!.phrase, readPhrase(text, effects, rules), others)
    const rewriting = setting('phrase', text)
    return together(rewriting.label, rewriting, setting('name', name))
  }

  /** The edit that makes the phrase these symbols. */
  function arranging(symbols: WardSymbol[]): Edit {
    const text = composed(symbols, setup.value!)
    checkNames(text, setup.value!)
    return writing(text)
  }

  function adding(symbol: WardSymbol, at?: number): Edit {
    const { phrase } = appraisal.value!
    const objection = objectionTo(symbol, phrase, setup.value!)
    if (objection) throw new Refusal(objection.message)
    return arranging(placed(symbol, phrase.symbols, at))
  }

  return {
    entries,
    entry,
    setup,
    appraisal,
    form,
    open,
    setting,
    write: (text: string, gesture?: symbol) => bench.perform(writing(text), gesture),
    adding,
    add: (symbol: WardSymbol, at?: number) => bench.perform(adding(symbol, at)),
    arrange: (symbols: WardSymbol[]) => bench.perform(arranging(symbols)),
  }
})
