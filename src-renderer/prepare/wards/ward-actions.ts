import { BLANK_WARD, copyToLibrary, duplicateWard, keepInLibrary, removeWard } from '#engine/site/edits/wards'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { exportWard, PICTURE_TYPES } from '../../pictures/ward/export-ward'
import type { Action } from '../../ui/actions'
import { useNotices } from '../../state/notices'
import { useWard } from './ward-store'
import { reveal, wardPointer } from '../../state/reveal'
import { usePaper } from '../../state/paper'
import { scopeOfEntry } from '../../state/ward-entries'

export function wardActions(): Action[] {
  const [editor, store] = [useEditor(), useWard()]
  const where = { menu: 'Edit', group: 'record' } as const
  const isEnabled = () => store.entry !== undefined
  const isInSite = () => store.entry?.site !== undefined

  /** It starts in the library, by the same maker as the last. */
  function addBlank() {
    const maker = store.entry?.record.maker
    store.pane = undefined
    store.open(undefined, created(keepInLibrary(editor.campaign, { ...BLANK_WARD, maker }, 'place')))
  }

  const duplicate = () => store.open(store.entry!.site?.id, created(duplicateWard(editor.campaign, store.entry!)))

  function keepCopy() {
    editor.perform(copyToLibrary(editor.campaign, store.entry!))
    useNotices().show({ message: 'A copy is in the library.' })
  }

  function deleteWard() {
    const entry = store.entry!
    editor.performAndOfferUndo(removeWard(entry), `Deleted ${entry.record.name}.`)
  }

  function exportAs(type: (typeof PICTURE_TYPES)[number]) {
    const { paper, isBlackAndWhite } = usePaper()
    const style = { kind: 'gm', paper, isBlackAndWhite, hasReading: true } as const
    const order = { ...style, ...scopeOfEntry(store.entry!), rituals: [] }
    return exportWard({ campaign: editor.campaign, order }, type)
  }

  const showSheet = () => reveal({ ...wardPointer(store.entry!.site?.id, store.entry!.record.id), view: 'sheet' })
  const file = { menu: 'File', isEnabled } as const
  return [
    ...PICTURE_TYPES.map((type) => {
      const label = `Export ward as ${type.toUpperCase()}…`
      return { ...file, group: 'pictures', id: `export-ward-${type}`, label, run: () => exportAs(type) } as const
    }),
    {
      ...file,
      group: 'sheets',
      id: 'sheet',
      label: 'Print the ward’s sheet…',
      keywords: 'pdf handout card',
      accelerator: 'CmdOrCtrl+P',
      run: showSheet,
    },
    { ...where, id: 'new-record', label: 'New ward', accelerator: 'CmdOrCtrl+N', run: addBlank },
    { ...where, id: 'duplicate-record', label: 'Duplicate ward', isEnabled, run: duplicate },
    { ...where, id: 'copy-to-library', label: 'Keep a copy in the library', isEnabled: isInSite, run: keepCopy },
    { ...where, id: 'delete-record', label: 'Delete ward', isEnabled, run: deleteWard },
  ]
}
