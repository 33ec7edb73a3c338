import { addWard, keepInLibrary, removeFromSite, type Inscription } from '#engine/campaign/edits/site'
import { created, deleteRecord } from '../campaign/chosen'
import { useOpenCampaign } from '../campaign/open-campaign'
import { exportWard, PICTURE_TYPES } from '../sheets/pictures/export-ward'
import { scopeOfEntry, useSheetChoice } from '../sheets/sheet-choice'
import type { Action } from '../shell/actions'
import { useNotices } from '../shell/notices'
import type { WardEntry } from './entries'
import { useWard } from './ward-store'

export const BLANK_WARD: Inscription = { name: 'New ward', phrase: '', notes: '' }

function deleteWard({ site, record }: WardEntry): void {
  if (!site) return deleteRecord('phrases', record.id)
  useOpenCampaign().performAndOfferUndo(removeFromSite(site, 'wards', record.id), `Deleted ${record.name}.`)
}

export function wardActions(): Action[] {
  const [bench, store] = [useOpenCampaign(), useWard()]
  const where = { menu: 'Edit', group: 'record' } as const
  const isEnabled = () => store.entry !== undefined

  /** It starts in the library, by the same maker as the last. */
  function addBlank() {
    const maker = store.entry?.record.maker
    store.open(undefined, created(keepInLibrary(bench.campaign, { ...BLANK_WARD, maker }, 'place')))
  }

  function duplicate() {
    const { site, record } = store.entry!
    store.open(
      site?.id,
      created(site ? addWard(site, record.on, record) : keepInLibrary(bench.campaign, record, record.bearer)),
    )
  }

  function copyToLibrary() {
    bench.perform(keepInLibrary(bench.campaign, store.entry!.record, store.setup!.bearer.kind))
    useNotices().show({ message: 'A copy is in the library.' })
  }

  const exports = PICTURE_TYPES.map((type): Action => {
    function run() {
      const order = { ...useSheetChoice().order, ...scopeOfEntry(store.entry!), kind: 'gm' } as const
      return exportWard({ campaign: bench.campaign, order }, type)
    }
    return {
      menu: 'File',
      group: 'pictures',
      id: `export-ward-${type}`,
      label: `Export ward as ${type.toUpperCase()}…`,
      isEnabled,
      run,
    }
  })

  return [
    ...exports,
    {
      menu: 'File',
      group: 'sheets',
      id: 'ward-sheet',
      label: 'Ward sheet',
      accelerator: 'CmdOrCtrl+P',
      isEnabled,
      run: () => useSheetChoice().preview(store.entry!.site?.id, store.entry!.record.id),
    },
    { ...where, id: 'new-record', label: 'New ward', accelerator: 'CmdOrCtrl+N', run: addBlank },
    { ...where, id: 'duplicate-record', label: 'Duplicate ward', isEnabled, run: duplicate },
    {
      ...where,
      id: 'copy-to-library',
      label: 'Keep a copy in the library',
      isEnabled: () => Boolean(store.entry?.site),
      run: copyToLibrary,
    },
    { ...where, id: 'delete-record', label: 'Delete ward', isEnabled, run: () => deleteWard(store.entry!) },
  ]
}
