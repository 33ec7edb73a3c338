// The app as a GM runs it: one window, the saves behind it, and what it may ask for.
import { app, clipboard } from 'electron'
import { quitOnceSaved } from './closing'
import { askForFile, CAMPAIGN_FILES, filesOfType, IMAGE_FILES, IMPORT_FILES, saveAs } from './files/dialogs'
import { imageOf, readImageFile, type Image } from './files/images'
import { campaignIn, readCampaignFile, type CampaignFile } from './files/read'
import { readRuleSetFile } from './files/rule-set'
import { withFile } from './files/system-errors'
import { campaignText } from './files/write'
import type { GivenFiles } from './given-files'
import { announce, answerRequests } from './ipc'
import { showMenu } from './menu'
import { servePages } from './origin'
import { sheetRequests } from './print/requests'
import { historyRequests } from './saves/history-requests'
import { Saves } from './saves/saves'
import { bringForward, openWindow, restartAfterCrashes, zoomWindow } from './window'

export function openWorkbench(given: GivenFiles): void {
  const saves: Saves = new Saves(app.getPath('userData'), () => announce(window, 'saveStatus', saves.status))
  servePages(saves.image)
  const window = openWindow()
  // The store opens while the page loads. If it cannot, the page's own request will say why.
  saves.list().catch(() => undefined)

  function takeIn({ campaign, images }: CampaignFile) {
    saves.keepImages(images)
    return campaign
  }

  function keep(image: Image) {
    saves.keepImages([image])
    return image.hash
  }

  const openPath = async (path?: string) => (path === undefined ? undefined : takeIn(await readCampaignFile(path)))

  answerRequests(window, {
    listCampaigns: () => saves.list(),
    openCampaign: (id) => saves.open(id),
    peekCampaign: (id) => saves.peek(id),
    addCampaign: (id, campaign) => saves.add(id, campaign),
    commit: (id, changes, snapshotBefore) => saves.commit(id, changes, snapshotBefore),
    markDeleted: (id, isDeleted) => saves.markDeleted(id, isDeleted),
    saveStatus: () => saves.status,
    takeRestart: restartAfterCrashes(window),
    ...historyRequests(saves),
    takeGivenFile: () => openPath(given.waiting.shift()),
    openFile: async () => openPath(await askForFile(window, CAMPAIGN_FILES)),
    openBytes: (bytes, fileName) => withFile('read', fileName, async () => takeIn(campaignIn(bytes))),
    async chooseImport() {
      const path = await askForFile(window, IMPORT_FILES)
      return path === undefined ? undefined : (await import('./files/tables')).readImportFile(path)
    },
    readImport: async (content, name) => (await import('./files/tables')).readImport(content, name),
    async openRuleSet() {
      const path = await askForFile(window, filesOfType('json'))
      return path === undefined ? undefined : readRuleSetFile(path)
    },
    async chooseImage() {
      const path = await askForFile(window, IMAGE_FILES)
      return path === undefined ? undefined : keep(await readImageFile(path))
    },
    keepImage: (bytes, fileName) => withFile('read', fileName, async () => keep(imageOf(bytes))),
    exportFile: (campaign) =>
      saveAs(window, campaign.name, CAMPAIGN_FILES, async () => campaignText(await saves.withImages(campaign))),
    exportBytes: (bytes, type, title) => saveAs(window, title, filesOfType(type), () => bytes),
    copyText: (text) => clipboard.writeText(text),
    sendClipboardEvent: (name) => window.webContents[name](),
    ...sheetRequests(window),
    setMenu: (entries) => showMenu(entries, (id) => announce(window, 'action', id)),
    zoomWindow: (way) => zoomWindow(window, way),
  })

  given.onKnock = () => {
    if (window.isDestroyed()) return
    bringForward(window)
    announce(window, 'fileGiven', undefined)
  }

  quitOnceSaved(window, saves)
}
