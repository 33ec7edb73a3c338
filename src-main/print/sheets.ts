// Sheets are laid out in a hidden window, by the same components that preview them.
import { BrowserWindow, type WebContents } from 'electron'
import type { SheetJob } from '#contract'
import { writeCampaign } from '#engine/campaign/file/campaign-file'
import { Refusal } from '#engine/explain/refusal'
import type { Paper } from '#engine/sheets/order'
import type { SheetProgress } from '#engine/sheets/progress'
import { PAGES } from '../origin'
import { SANDBOXED } from '../security'

const PAGE_SIZES = { letter: 'Letter', a4: 'A4' } as const satisfies Record<Paper, string>

export interface Watcher {
  onProgress(progress: SheetProgress): void
  signal?: AbortSignal
}

async function layOut(page: WebContents, { campaign, order }: SheetJob, { onProgress }: Watcher): Promise<void> {
  await page.loadURL(`${PAGES}/print.html`)
  // Both arguments go as string literals, so nothing in them can be read as code.
  const literals = [writeCampaign(campaign), JSON.stringify(order)].map((text) => JSON.stringify(text))
  await page.executeJavaScript(`beginSheets(${literals.join(', ')})`)
  let progress: SheetProgress
  do {
    progress = (await page.executeJavaScript('nextProgress()')) as SheetProgress
    onProgress(progress)
  } while (progress.stage === 'laying-out')
}

/** What was asked of a page that has gone is never answered. */
const interruption = (page: WebContents, { signal }: Watcher) =>
  new Promise<never>((_resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error))
    page.on('render-process-gone', () => reject(new Refusal('The sheets could not be made. Try one site at a time.')))
  })

async function withSheets<Result>(job: SheetJob, watcher: Watcher, use: (page: WebContents) => Promise<Result>) {
  watcher.signal?.throwIfAborted()
  watcher.onProgress({ stage: 'laying-out', share: 0 })
  const window = new BrowserWindow({ show: false, webPreferences: { ...SANDBOXED, backgroundThrottling: false } })
  const page = window.webContents
  try {
    return await Promise.race([layOut(page, job, watcher).then(() => use(page)), interruption(page, watcher)])
  } finally {
    window.destroy()
  }
}

export const sheetsAsPdf = (job: SheetJob, watcher: Watcher): Promise<Buffer> =>
  withSheets(job, watcher, (page) =>
    page.printToPDF({
      pageSize: PAGE_SIZES[job.order.paper],
      margins: { top: 0, bottom: 0, left: 0, right: 0 },
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  )

/** Through the system's print dialog. */
export const printSheets = (job: SheetJob, watcher: Watcher): Promise<void> =>
  withSheets(job, watcher, async (page) => {
    const options = {
      pageSize: PAGE_SIZES[job.order.paper],
      margins: { marginType: 'none' },
      printBackground: true,
    } as const
    const failure = await new Promise<string>((done) => page.print(options, (isDone, why) => done(isDone ? '' : why)))
    if (failure && !/cancel/i.test(failure))
      throw new Refusal(`The sheets were not printed: ${failure}. Export a PDF instead.`)
  })
