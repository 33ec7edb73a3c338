// The main process's end of the contract: who may ask, and what their arguments must look like.
import { ipcMain, type BrowserWindow } from 'electron'
import * as z from 'zod'
import { EXPORT_TYPES, MENUS, type Announcements, type Reply, type Requests } from '#contract'
import { headOf, listsOf, type Campaign } from '#engine/campaign/campaign'
import { checkCampaign, FORMAT, VERSION } from '#engine/campaign/file/campaign-file'
import { imageHash } from '#engine/base/fields'
import { changesSchema } from '#engine/campaign/rows'
import { messageOf, Refusal } from '#engine/base/refusal'
import { sheetOrderSchema } from '#engine/sheets/order'
import { PAGES } from './origin'

export type Handlers = {
  [Name in keyof Requests]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>
}

const campaignId = z.uuid()

const campaign = z
  .custom<Campaign>()
  .transform((sent) => checkCampaign({ format: FORMAT, version: VERSION, ...headOf(sent), ...listsOf(sent) }))

const sheetJob = z.object({ campaign, order: sheetOrderSchema })

const menuEntry = z.object({
  id: z.string(),
  menu: z.enum(MENUS),
  group: z.string(),
  label: z.string(),
  accelerator: z.string().optional(),
  isForCanvas: z.boolean().optional(),
  isEnabled: z.boolean(),
})

type Arguments<Name extends keyof Requests> = Parameters<Requests[Name]>

const ARGUMENTS: { [Name in keyof Requests]: z.ZodType<Arguments<Name>> } = {
  listCampaigns: z.tuple([]),
  openCampaign: z.tuple([campaignId]),
  peekCampaign: z.tuple([campaignId]),
  addCampaign: z.tuple([campaignId, campaign]),
  commit: z.tuple([campaignId, changesSchema, z.union([z.string(), z.undefined()])]),
  markDeleted: z.tuple([campaignId, z.boolean()]),
  allSaved: z.tuple([]),
  saveStatus: z.tuple([]),
  takeRestart: z.tuple([]),
  listSnapshots: z.tuple([campaignId]),
  readSnapshot: z.tuple([campaignId, z.string()]),
  openBackupFolder: z.tuple([z.union([campaignId, z.undefined()])]),
  takeGivenFile: z.tuple([]),
  openFile: z.tuple([]),
  chooseImport: z.tuple([]),
  readImport: z.tuple([z.union([z.instanceof(Uint8Array), z.string()]), z.string()]),
  openRuleSet: z.tuple([]),
  chooseImage: z.tuple([]),
  keepImage: z.tuple([z.instanceof(Uint8Array), z.string()]),
  findImages: z.tuple([z.array(imageHash)]),
  exportBytes: z.tuple([z.instanceof(Uint8Array), z.enum(EXPORT_TYPES), z.string()]),
  copyText: z.tuple([z.string()]),
  sendClipboardEvent: z.tuple([z.enum(['copy', 'paste'])]),
  exportFile: z.tuple([campaign]),
  exportPdf: z.tuple([sheetJob, z.string()]),
  print: z.tuple([sheetJob]),
  cancelSheets: z.tuple([]),
  setMenu: z.tuple([z.array(menuEntry)]),
  zoomWindow: z.tuple([z.enum(['in', 'out', 'reset'])]),
}

const requestName = z.enum(Object.keys(ARGUMENTS) as (keyof Requests)[])

function answerOn(channel: string, window: BrowserWindow, answer: (...args: unknown[]) => unknown): void {
  const { id: windowId } = window.webContents
  ipcMain.handle(channel, async ({ sender, senderFrame }, ...args: unknown[]): Promise<Reply<unknown>> => {
    // A frame that has just closed has no URL left to check, and its last edit must still be saved.
    const isOurs = sender.id === windowId && (senderFrame?.url.startsWith(`${PAGES}/`) ?? true)
    if (!isOurs) return { failure: 'Only the main window may ask.' }
    try {
      return { value: await answer(...args) }
    } catch (thrown) {
      return { failure: messageOf(thrown) }
    }
  })
}

export function answerRequests(window: BrowserWindow, handlers: Handlers): void {
  function answer<Name extends keyof Requests>(name: Name, args: unknown[]) {
    return handlers[name](...(ARGUMENTS[name].parse(args) as Arguments<Name>))
  }
  answerOn('request', window, (name, ...args) => answer(requestName.parse(name), args))
}

/** The path comes from the preload script, and is empty for a file that is not on a disk. */
export function answerDrops(window: BrowserWindow, open: (path: string) => Promise<Campaign | undefined>): void {
  answerOn('dropped', window, (path) => {
    if (!path) throw new Refusal('That file is not on a disk. Save it, and drop it from there.')
    return open(z.string().parse(path))
  })
}

export function announce<Name extends keyof Announcements>(
  window: BrowserWindow,
  name: Name,
  detail: Announcements[Name],
) {
  if (!window.isDestroyed()) window.webContents.send(`announce:${name}`, detail)
}
