// The app as a GM runs it: one window, the saves behind it, and what it may ask for.
import { resolve } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { writeCampaign } from '#engine/campaign/file/campaign-file'
import { askForFile, CAMPAIGN_FILES, PDF_FILES, saveAs } from './files/dialogs'
import { readCampaignFile } from './files/read'
import { announce, answerRequests } from './ipc'
import { showMenu } from './menu'
import { printSheets, sheetsAsPdf } from './print/sheets'
import { Saves } from './saves/saves'
import { openWindow } from './window'

function campaignFileIn(args: string[], folder: string): string | undefined {
  const file = args.findLast((arg) => !arg.startsWith('-') && /\.(leywright|json)$/i.test(arg))
  return file && resolve(folder, file)
}

export function openWorkbench(): void {
  const window = openWindow()
  const saves = new Saves((trouble) => announce(window, 'saveTrouble', trouble))
  let givenFile = campaignFileIn(process.argv, process.cwd())

  answerRequests(window, {
    listCampaigns: () => saves.list(),
    openCampaign: (id) => saves.open(id),
    commit: (id, changes) => saves.commit(id, changes),
    markDeleted: (id, isDeleted) => saves.markDeleted(id, isDeleted),
    takeGivenFile() {
      const path = givenFile
      givenFile = undefined
      return path === undefined ? undefined : readCampaignFile(path)
    },
    async openFile() {
      const path = await askForFile(window, CAMPAIGN_FILES)
      return path === undefined ? undefined : readCampaignFile(path)
    },
    exportFile: (campaign) => saveAs(window, campaign.name, CAMPAIGN_FILES, () => writeCampaign(campaign)),
    exportPdf: (job, title) => saveAs(window, title, PDF_FILES, () => sheetsAsPdf(job)),
    print: printSheets,
    setMenu: (entries) => showMenu(entries, (id) => announce(window, 'action', id)),
  })

  app.on('second-instance', (_event, args, folder) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    givenFile = campaignFileIn(args, folder)
    announce(window, 'fileGiven', undefined)
  })

  quitOnceSaved(window, saves)
}

function quitOnceSaved(window: BrowserWindow, { queue }: Saves): void {
  let isDone = false

  window.on('close', (event) => {
    if (queue.trouble === undefined) return
    isDone = mayLoseEdits(window, queue.trouble)
    if (!isDone) event.preventDefault()
  })
  window.on('closed', () => app.quit())

  app.on('will-quit', (event) => {
    if (isDone) return
    event.preventDefault()
    void queue.flushed().then(() => app.exit())
  })
}

function mayLoseEdits(window: BrowserWindow, trouble: string): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Your latest edits are not saved.',
    detail: `${trouble}\n\nTo keep them, stay and export the campaign from the File menu.`,
    buttons: ['Stay', 'Quit and lose them'],
    cancelId: 0,
  })
  return choice === 1
}
