import { defineStore, storeToRefs } from 'pinia'
import { computed, reactive, watch } from 'vue'
import type { Id } from '#engine/base/fields'
import { rowAt } from '#engine/campaign/table'
import type { Scope } from '#engine/sheets/chapters'
import type { SheetKind, SheetOrder } from '#engine/sheets/order'
import { useEditor } from '../state/editor'
import { entriesIn, keyOf, scopeOfEntry } from '../state/ward-entries'
import { onReveal } from '../state/reveal'
import { usePaper } from '../state/paper'

export const EXTENTS = ['campaign', 'site', 'ward'] as const

/** The choices that belong to one campaign. Each is absent until the GM makes it. */
interface Picks {
  extent: (typeof EXTENTS)[number]
  site: Id | undefined
  wardKey: string | undefined
  ritual: Id | undefined
  knownTo: Id | undefined
  hasLibrary: boolean | undefined
}

const noPicks = (): Picks => ({
  extent: 'campaign',
  site: undefined,
  wardKey: undefined,
  ritual: undefined,
  knownTo: undefined,
  hasLibrary: undefined,
})

/** What the Sheets screen is to print. */
export const useSheetChoice = defineStore('sheet-choice', () => {
  const editor = useEditor()
  const style = reactive({ kind: 'gm' as SheetKind, hasReading: true, ...storeToRefs(usePaper()) })
  const picks = reactive(noPicks())
  watch(
    () => editor.id,
    () => Object.assign(picks, noPicks()),
  )

  const entries = computed(() => entriesIn(editor.campaign))
  const entry = computed(() => entries.value.find(({ key }) => key === picks.wardKey) ?? entries.value[0])
  const site = computed(() => {
    const { sites } = editor.campaign
    return rowAt(sites, picks.site) ?? rowAt(sites, sites.order[0])
  })

  const scope = computed((): Scope => {
    const { sites, phrases } = editor.campaign
    if (picks.extent === 'ward' && entry.value) return scopeOfEntry(entry.value)
    if (picks.extent === 'site') return { sites: site.value ? [site.value.id] : [], hasLibrary: false }
    // The library is drawn nowhere, so no character could see it.
    const hasLibrary = style.kind !== 'handout' && (picks.hasLibrary ?? !entries.value.some((each) => each.site))
    return { sites: sites.order, hasLibrary: hasLibrary && phrases.order.length > 0 }
  })

  const order = computed((): SheetOrder => {
    const { rituals, characters } = editor.campaign
    const ritual = rowAt(rituals, picks.ritual)
    const knownTo = rowAt(characters, picks.knownTo)?.id
    return { ...style, ...scope.value, rituals: ritual ? [ritual.id] : rituals.order, knownTo }
  })

  // A site's ward is the one offered under "Ward", and a phrase in the library the one shown.
  onReveal('Sheets', ({ list, id, part }) => {
    style.kind = list === 'rituals' ? 'ritual' : list === 'effects' ? 'key' : 'gm'
    if (list === 'rituals') picks.ritual = id
    if (list === 'sites') Object.assign(picks, { extent: 'site', site: id, wardKey: part && keyOf(id, part.id) })
    if (list === 'phrases') Object.assign(picks, { extent: 'ward', wardKey: keyOf(undefined, id!) })
  })

  return { style, picks, entries, entry, site, order }
})
