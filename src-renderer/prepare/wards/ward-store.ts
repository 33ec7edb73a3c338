import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Edit } from '#engine/campaign/edits/edit'
import { setAt } from '#engine/base/paths'
import { changeWard } from '#engine/ward/edits'
import type { Id } from '#engine/base/fields'
import type { LibraryPhrase } from '#engine/campaign/records/phrase'
import type { Ward } from '#engine/campaign/records/site'
import { problemsOfWard } from '#engine/site/problems/problems'
import { groupOfSite } from '#engine/site/sides'
import { addTile, setSymbols } from '#engine/ward/rewriting'
import { judgeWard } from '#engine/ward/verdict'
import type { WardSymbol } from '#engine/rules/ward-symbols'
import { useEditor } from '../../state/editor'
import { perCampaign } from '../../state/per-campaign'
import { bind, type Binding } from '../../ui/fields/binding'
import { entriesIn, keyOf } from '../../state/ward-entries'
import { onReveal } from '../../state/reveal'

export const PANES = ['Effect', 'All wards'] as const

/** The ward in the composer. Its text is what is saved; the tiles are read from it, so the two cannot differ. */
export const useWard = defineStore('ward', () => {
  const editor = useEditor()
  const openedKey = perCampaign<string | undefined>(undefined)
  const entries = computed(() => entriesIn(editor.campaign))
  const entry = computed(() => {
    const opened = entries.value.find(({ key }) => key === openedKey.value) ?? entries.value[0]
    return opened && judgeWard(editor.campaign, opened)
  })
  const setup = computed(() => entry.value?.setup)
  const verdict = computed(() => entry.value?.verdict)

  const open = (site: Id | undefined, ward: Id) => void (openedKey.value = keyOf(site, ward))
  onReveal('Wards', ({ id, part }) => id !== undefined && (part ? open(id, part.id) : open(undefined, id)))

  const setting = (field: string | number, value: unknown): Edit =>
    changeWard(entry.value!, `change the ward's ${field}`, (record) => setAt(record, [field], value))

  /** Some fields belong only to a ward in a site, or only to a phrase in the library. */
  type Fields = Pick<LibraryPhrase, keyof Ward & keyof LibraryPhrase> & Partial<Ward & LibraryPhrase>
  const form = computed((): Binding<Fields> =>
    bind(entry.value!.record, ([field], value, gesture) => editor.perform(setting(field!, value), gesture)),
  )

  return {
    entries,
    entry,
    setup,
    verdict,
    form,
    /** It takes the palette's place. */
    pane: perCampaign<(typeof PANES)[number] | undefined>(undefined),
    /** The one that someone new joins. */
    group: computed(() => entry.value?.site && groupOfSite(editor.campaign, entry.value.site)),
    isBlank: computed(() => setup.value?.text.trim() === ''),
    problems: computed(() => (entry.value ? problemsOfWard(editor.campaign, entry.value) : [])),
    open,
    add: (symbol: WardSymbol, at?: number) => editor.perform(addTile(entry.value!, symbol, at)),
    arrange: (symbols: WardSymbol[]) => editor.perform(setSymbols(entry.value!, symbols)),
  }
})
