import type { ImportList } from '#engine/import/columns'
import { IMPORT_EXTENSIONS } from '#engine/import/worksheet'
import { useEditor } from '../../state/editor'
import { offerActions } from '../../ui/actions'
import { exportBytes } from '../../state/export'
import { offerFileDrop } from '../../ui/file-drops'
import { useImport } from './import-store'

export async function exportCsv(list: ImportList): Promise<void> {
  const { campaign } = useEditor()
  const { csvOf } = await import('#engine/import/csv')
  const title = `${campaign.name} - ${list === 'characters' ? 'people' : 'spells'}`
  await exportBytes(new TextEncoder().encode(csvOf(campaign, list)), 'csv', title)
}

/** The ways in and out that every screen has. */
export function offerImports(): void {
  const [editor, importer] = [useEditor(), useImport()]
  // With no campaign open there is no Roster screen, which is where these show their outcome.
  const where = { menu: 'File', group: 'import', isEnabled: () => editor.id !== undefined } as const
  offerActions([
    {
      ...where,
      id: 'import',
      label: 'Import people and spells…',
      accelerator: 'CmdOrCtrl+I',
      run: importer.chooseFile,
    },
    { ...where, id: 'bring-over', label: 'Bring a ritual or site over…', run: () => importer.open('bring') },
    { ...where, id: 'export-people', label: 'Export people as CSV…', run: () => exportCsv('characters') },
    { ...where, id: 'export-spells', label: 'Export spells as CSV…', run: () => exportCsv('spells') },
  ])
  offerFileDrop({ hint: 'a spreadsheet to import it', extensions: IMPORT_EXTENSIONS, take: importer.takeDropped })
}
