import { join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import filenamify from 'filenamify'
import { EXTENSIONS } from '#engine/campaign/file/campaign-file'
import { IMPORT_EXTENSIONS } from '#engine/import/sheet'
import { writeWhole, type Contents } from './write'

export const CAMPAIGN_FILES = { name: 'Leywright campaign', extensions: EXTENSIONS }
export const IMAGE_FILES = { name: 'Image', extensions: ['png', 'jpg', 'jpeg', 'webp'] }
export const IMPORT_FILES = { name: 'Spreadsheet or stat blocks', extensions: [...IMPORT_EXTENSIONS] }

export const filesOfType = (extension: string): FileFilter => ({
  name: extension.toUpperCase(),
  extensions: [extension],
})

export async function askForFile(window: BrowserWindow, filter: FileFilter): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, { filters: [filter], properties: ['openFile'] })
  return filePaths[0]
}

/** Asks where to save, and only then makes the contents. */
export async function saveAs(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
  contents: () => Promise<Contents> | Contents,
): Promise<string | undefined> {
  const name = `${filenamify(title, { replacement: '-' })}.${filter.extensions[0]}`
  const defaultPath = join(app.getPath('documents'), name)
  // Windows needs neither: Linux is told to ask before it replaces a file, and macOS to offer a new folder.
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [filter],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return undefined
  await writeWhole(filePath, await contents())
  return filePath
}
