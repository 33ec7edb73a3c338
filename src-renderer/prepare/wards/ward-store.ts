import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Edit } from '#engine/campaign/edits/edit'
import { setAt } from '#engine/base/paths'
import { changeEntry } from '#engine/site/edits/wards'
import type { Id } from '#engine/base/fields'
import type { LibraryPhrase } from '#engine/campaign/records/phrase'
import type { Ward } from '#engine/campaign/records/site'
import { Refusal } from '#engine/base/refusal'
import { setPhrase } from '#engine/site/edits/rewriting'
import { appraise } from '#engine/ward/appraisal'
import { composed, objectionTo, placed } from '#engine/ward/phrase/compose'
import type { WardSymbol } from '#engine/rules/ward-symbols'
import { setUpEntry } from '#engine/ward/setup'
import { useEditor } from '../../state/editor'
import { perCampaign } from '../../state/per-campaign'
import { bind, type Binding } from '../../ui/fields/binding'
import { entriesIn, keyOf } from '../../state/ward-entries'
import { checkNames } from '../../forms/phrase-field'
import { onReveal } from '../../state/reveal'

/** The ward in the composer. Its text is what is saved; the tiles are read from it, so the two cannot differ. */
export const useWard = defineStore('ward', () => {
  const editor = useEditor()
  const openedKey = perCampaign<string | undefined>(undefined)
  const entries = computed(() => entriesIn(editor.campaign))
  const entry = computed(() => entries.value.find(({ key }) => key === openedKey.value) ?? entries.value[0])
  const setup = computed(() => entry.value && setUpEntry(editor.campaign, entry.value))
  const appraisal = computed(() => setup.value && appraise(setup.value))

  const open = (site: Id | undefined, ward: Id) => void (openedKey.value = keyOf(site, ward))
  onReveal('Wards', ({ id, part }) => id !== undefined && (part ? open(id, part.id) : open(undefined, id)))

  const setting = (field: string | number, value: unknown): Edit =>
    changeEntry(entry.value!, `change the ward's ${field}`, (record) => setAt(record, [field], value))

  /** Some fields belong only to a ward in a site, or only to a phrase in the library. */
  type Fields = Pick<LibraryPhrase, keyof Ward & keyof LibraryPhrase> & Partial<Ward & LibraryPhrase>
  const form = computed((): Binding<Fields> =>
    bind(entry.value!.record, ([field], value, gesture) => editor.perform(setting(field!, value), gesture)),
  )

  /** The edit that makes the phrase these symbols. */
  function arranging(symbols: WardSymbol[]): Edit {
    const text = composed(symbols, setup.value!)
    checkNames(text, setup.value!)
    return setPhrase(entry.value!, text)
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
    write: (text: string, gesture?: symbol) => editor.perform(setPhrase(entry.value!, text), gesture),
    adding,
    add: (symbol: WardSymbol, at?: number) => editor.perform(adding(symbol, at)),
    arrange: (symbols: WardSymbol[]) => editor.perform(arranging(symbols)),
  }
})
