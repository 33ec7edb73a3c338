import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, watch } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import { rowAt } from '#engine/campaign/table'
import type { Scope } from '#engine/sheets/chapters'
import type { Paper, SheetKind, SheetOrder } from '#engine/sheets/order'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useScreen } from '../shell/screen'
import { remembered } from '../ui/remembered'
import { entriesIn, keyOf, type ListedWard } from '../wards/entries'
import { usualPaper } from './usual-paper'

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

export const scopeOfEntry = ({ site, record }: ListedWard): Scope => ({
  sites: site ? [site.id] : [],
  hasLibrary: !site,
  ward: record.id,
})

/** What the Sheets screen is to print. */
export const useSheetChoice = defineStore('sheet-choice', () => {
  const bench = useOpenCampaign()
  const usesLetter = usualPaper(window.leywright.systemLocale) === 'letter'
  const style = reactive({
    kind: 'gm' as SheetKind,
    hasReading: true,
    paper: remembered<Paper>('paper', usesLetter ? ['letter', 'a4'] : ['a4', 'letter']),
    isBlackAndWhite: useLocalStorage('black-and-white', false),
  })
  const picks = reactive(noPicks())
  watch(
    () => bench.id,
    () => Object.assign(picks, noPicks()),
  )

  const entries = computed(() => entriesIn(bench.campaign))
  const entry = computed(() => entries.value.find(({ key }) => key === picks.wardKey) ?? entries.value[0])
  const site = computed(() => {
    const { sites } = bench.campaign
    return rowAt(sites, picks.site) ?? rowAt(sites, sites.order[0])
  })

  const scope = computed((): Scope => {
    const { sites, phrases } = bench.campaign
    if (picks.extent === 'ward' && entry.value) return scopeOfEntry(entry.value)
    if (picks.extent === 'site') return { sites: site.value ? [site.value.id] : [], hasLibrary: false }
    // The library is drawn nowhere, so no character could see it.
    const hasLibrary = style.kind !== 'handout' && (picks.hasLibrary ?? !entries.value.some((each) => each.site))
    return { sites: sites.order, hasLibrary: hasLibrary && phrases.order.length > 0 }
  })

  const order = computed((): SheetOrder => {
    const { rituals, characters } = bench.campaign
    const ritual = rowAt(rituals, picks.ritual)
    const knownTo = rowAt(characters, picks.knownTo)?.id
    return { ...style, ...scope.value, rituals: ritual ? [ritual.id] : rituals.order, knownTo }
  })

  function show(kind: SheetKind, chosen: Partial<Picks>) {
    style.kind = kind
    Object.assign(picks, chosen)
    useScreen().go('Sheets')
  }

  return {
    style,
    picks,
    entries,
    entry,
    site,
    order,
    /** Shows the sheet of a site. With a ward, that is the one offered under "Ward"; in the library, the one shown. */
    preview: (id: Id | undefined, ward?: Id) =>
      show('gm', { extent: id === undefined ? 'ward' : 'site', site: id, wardKey: ward && keyOf(id, ward) }),
    previewRitual: (ritual: Id) => show('ritual', { ritual }),
    previewKey: () => show('key', {}),
  }
})
