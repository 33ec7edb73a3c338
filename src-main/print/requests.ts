import type { BrowserWindow } from 'electron'
import { filesOfType, saveAs } from '../files/dialogs'
import { announce, type Handlers } from '../ipc'
import { printSheets, sheetsAsPdf, type Watcher } from './sheets'

export function sheetRequests(window: BrowserWindow): Pick<Handlers, 'exportPdf' | 'print' | 'cancelSheets'> {
  let running: AbortController | undefined

  /** Gives undefined if it is cancelled. A file is written only after its last page, so none is left behind. */
  async function watched<Result>(work: (watcher: Watcher) => Promise<Result>): Promise<Result | undefined> {
    running?.abort()
    const { signal } = (running = new AbortController())
    try {
      return await work({ signal, onProgress: (progress) => announce(window, 'sheetProgress', progress) })
    } catch (thrown) {
      if (thrown !== signal.reason) throw thrown
      return undefined
    }
  }

  return {
    exportPdf: (job, title) =>
      watched((watcher) => saveAs(window, title, filesOfType('pdf'), () => sheetsAsPdf(job, watcher))),
    print: (job) => watched((watcher) => printSheets(job, watcher)),
    cancelSheets: () => running?.abort(),
  }
}
