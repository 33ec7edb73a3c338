import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

const app = { getPath: vi.fn() }
const dialog = { showSaveDialog: vi.fn(), showOpenDialog: vi.fn(), showMessageBox: vi.fn() }
vi.resetModules()
vi.doMock('electron', () => ({ app, dialog }))
vi.doMock('../log', () => ({}))
const { askForFile, CAMPAIGN_FILES, saveAs } = await import('./dialogs')

let folder
const at = (name) => join(folder, name)
const startOf = (show) => show.mock.lastCall[1].defaultPath

beforeEach(() => {
  vi.resetAllMocks()
  folder = mkdtempSync(join(tmpdir(), 'leywright-test-'))
  app.getPath.mockImplementation((name) => (name === 'userData' ? folder : at(name)))
})
afterEach(() => rmSync(folder, { recursive: true }))

/** The GM types each of these names in turn, and then cancels. */
function saveTyping(...names) {
  dialog.showSaveDialog.mockResolvedValue({ canceled: true })
  for (const name of names) dialog.showSaveDialog.mockResolvedValueOnce({ filePath: at(name) })
  return saveAs(undefined, 'Vault', CAMPAIGN_FILES, () => 'new')
}

test.each([
  ['vault', 'vault.leywright'],
  ['vault v1.2', 'vault v1.2.leywright'],
  ['vault.LEYWRIGHT', 'vault.LEYWRIGHT'],
  ['vault.json', 'vault.json'],
])('"%s" is saved as %s', async (typed, saved) => {
  expect(await saveTyping(typed)).toBe(at(saved))
  expect(readFileSync(at(saved), 'utf8')).toBe('new')
})

test('a file that the added extension would replace is kept unless the GM agrees', async () => {
  writeFileSync(at('vault.leywright'), 'old')
  dialog.showMessageBox.mockResolvedValue({ response: 0 })
  expect(await saveTyping('vault', 'other')).toBe(at('other.leywright'))
  expect(readFileSync(at('vault.leywright'), 'utf8')).toBe('old')

  dialog.showMessageBox.mockResolvedValue({ response: 1 })
  await saveTyping('vault')
  expect(readFileSync(at('vault.leywright'), 'utf8')).toBe('new')
})

test('dialogs start in the folder last used, for as long as it is there', async () => {
  mkdirSync(at('stick'))
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [at('stick/vault.leywright')] })
  await askForFile(undefined, CAMPAIGN_FILES)
  expect(startOf(dialog.showOpenDialog)).toBe(at('documents'))
  await saveTyping()
  expect(startOf(dialog.showSaveDialog)).toBe(at('stick/Vault.leywright'))

  rmSync(at('stick'), { recursive: true })
  await saveTyping()
  expect(startOf(dialog.showSaveDialog)).toBe(at('documents/Vault.leywright'))
})

test('with no Documents folder, they start at home', async () => {
  app.getPath.mockImplementation((name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path")
    return folder
  })
  await saveTyping()
  expect(startOf(dialog.showSaveDialog)).toBe(join(homedir(), 'Vault.leywright'))
})
