import { BLANK_WARD, copyToLibrary, duplicateWard, keepInLibrary, removeWard } from '#engine/campaign/edits/wards'
import { created } from '../campaign/chosen'
import { useOpenCampaign } from '../campaign/open-campaign'
import { exportWard, PICTURE_TYPES } from '../sheets/pictures/export-ward'
import { scopeOfEntry, useSheetChoice } from '../sheets/sheet-choice'
import type { Action } from '../shell/actions'
import { useNotices } from '../shell/notices'
import { useWard } from './ward-store'

export function wardActions(): Action[] {
  const [bench, store] = [useOpenCampaign(), useWard()]
  const where = { menu: 'Edit', group: 'record' } as const
  const isEnabled = () => store.entry !== undefined

  /** It starts in the library, by the same maker as the last. */
  function addBlank() {
    const maker = store.entry?.record.maker
    store.open(undefined, created(keepInLibrary(bench.campaign, { ...BLANK_WARD, maker }, 'place')))
  }

  const duplicate = () => store.open(store.entry!.site?.id, created(duplicateWard(bench.campaign, store.entry!)))

  function keepCopy() {
    bench.perform(copyToLibrary(bench.campaign, store.entry!))
    useNotices().show({ message: 'A copy is in the library.' })
  }

  function deleteWard() {
    const entry = store.entry!
    bench.performAndOfferUndo(removeWard(entry), `Deleted ${entry.record.name}.`)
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
      run: keepCopy,
    },
    { ...where, id: 'delete-record', label: 'Delete ward', isEnabled, run: deleteWard },
  ]
}
