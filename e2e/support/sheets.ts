import { join } from 'node:path'
import { expect } from '@playwright/test'

let exports = 0

/** Answers the dialog that `press` opens, and gives the path of the file once it is written. */
export async function exported(app, folder, type, press) {
  const path = join(folder, `export-${++exports}.${type}`)
  await app.answerDialogsWith(path)
  await press()
  await expect(app.notice).toContainText(path)
  return path
}

export const exportPdf = (app, folder) => exported(app, folder, 'pdf', () => app.button('Export PDF…').click())

export const suggestedPath = (app) => app.electron.evaluate(() => globalThis.suggestedPath)

export const previewOf = (app) => app.page.getByRole('region', { name: 'Preview' }).locator('.pages > .sheet-page')
