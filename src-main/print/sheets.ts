// Sheets are laid out in a hidden window, by the same components that preview them.
import { BrowserWindow, type WebContents } from 'electron'
import type { SheetJob } from '#contract'
import type { Paper } from '#engine/sheets/order'
import { writeCampaign } from '#engine/campaign/file/campaign-file'
import { Refusal } from '#engine/explain/refusal'
import { PAGES } from '../origin'
import { SANDBOXED } from '../security'

const PAGE_SIZES = { letter: 'Letter', a4: 'A4' } as const satisfies Record<Paper, string>

async function withSheets<Result>({ campaign, order }: SheetJob, use: (page: WebContents) => Promise<Result>) {
  const window = new BrowserWindow({ show: false, webPreferences: { ...SANDBOXED, backgroundThrottling: false } })
  try {
    await window.loadURL(`${PAGES}/print.html`)
    // Both arguments go as string literals, so nothing in them can be read as code.
    const literals = [writeCampaign(campaign), JSON.stringify(order)].map((text) => JSON.stringify(text))
    await window.webContents.executeJavaScript(`layOutSheets(${literals.join(', ')})`)
    return await use(window.webContents)
  } finally {
    window.destroy()
  }
}

export const sheetsAsPdf = (job: SheetJob): Promise<Buffer> =>
  withSheets(job, (page) =>
    page.printToPDF({
      pageSize: PAGE_SIZES[job.order.paper],
      margins: { top: 0, bottom: 0, left: 0, right: 0 },
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  )

/** Through the system's print dialog. */
export const printSheets = (job: SheetJob): Promise<void> =>
  withSheets(job, async (page) => {
    const options = {
      pageSize: PAGE_SIZES[job.order.paper],
      margins: { marginType: 'none' },
      printBackground: true,
    } as const
    const failure = await new Promise<string>((done) => page.print(options, (isDone, why) => done(isDone ? '' : why)))
    if (failure && !/cancel/i.test(failure))
      throw new Refusal(`The sheets were not printed: ${failure}. Export a PDF instead.`)
  })
