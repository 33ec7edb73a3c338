// The app as a GM runs it: one window, the saves behind it, and what it may ask for.
import { resolve } from 'node:path'
import { app, clipboard, dialog, type BrowserWindow } from 'electron'
import { askForFile, CAMPAIGN_FILES, filesOfType, IMAGE_FILES, saveAs } from './files/dialogs'
import { imageOf, readImageFile } from './files/images'
import { readCampaignFile } from './files/read'
import { withFile } from './files/system-errors'
import { campaignText } from './files/write'
import { announce, answerRequests } from './ipc'
import { showMenu } from './menu'
import { servePages } from './origin'
import { printSheets, sheetsAsPdf } from './print/sheets'
import { Saves } from './saves/saves'
import { openWindow } from './window'

function campaignFileIn(args: string[], folder: string): string | undefined {
  const file = args.findLast((arg) => !arg.startsWith('-') && /\.(leywright|json)$/i.test(arg))
  return file && resolve(folder, file)
}

export function openWorkbench(): void {
  const saves = new Saves((trouble) => announce(window, 'saveTrouble', trouble))
  servePages((hash) => saves.image(hash))
  const window = openWindow()
  let givenFile = campaignFileIn(process.argv, process.cwd())

  async function takeIn(path: string | undefined) {
    if (path === undefined) return undefined
    const { campaign, images } = await readCampaignFile(path)
    await saves.keepImages(images)
    return campaign
  }

  answerRequests(window, {
    listCampaigns: () => saves.list(),
    openCampaign: (id) => saves.open(id),
    commit: (id, changes) => saves.commit(id, changes),
    markDeleted: (id, isDeleted) => saves.markDeleted(id, isDeleted),
    takeGivenFile() {
      const path = givenFile
      givenFile = undefined
      return takeIn(path)
    },
    openFile: async () => takeIn(await askForFile(window, CAMPAIGN_FILES)),
    async chooseImage() {
      const path = await askForFile(window, IMAGE_FILES)
      const image = path === undefined ? undefined : await readImageFile(path)
      if (image) await saves.keepImages([image])
      return image?.hash
    },
    async keepImage(bytes, fileName) {
      const image = await withFile('read', fileName, async () => imageOf(bytes))
      await saves.keepImages([image])
      return image.hash
    },
    exportFile: (campaign) =>
      saveAs(window, campaign.name, CAMPAIGN_FILES, async () => campaignText(await saves.withImages(campaign))),
    exportPdf: (job, title) => saveAs(window, title, filesOfType('pdf'), () => sheetsAsPdf(job)),
    exportBytes: (bytes, type, title) => saveAs(window, title, filesOfType(type), () => bytes),
    copyText: (text) => clipboard.writeText(text),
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
