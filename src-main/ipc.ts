// The main process's end of the contract: who may ask, and how the answer goes back.
import { ipcMain, type BrowserWindow } from 'electron'
import * as z from 'zod'
import type { Announcements, Reply } from '#contract'
import { messageOf, Refusal } from '#engine/base/refusal'
import type { Campaign } from '#engine/campaign/campaign'
import { PAGES } from './origin'
import { REQUESTS, type Arguments, type RequestName, type Result } from './requests'

export type Handlers = {
  [Name in RequestName]: (...args: Arguments<Name>) => Result<Name> | Promise<Result<Name>>
}

const requestName = z.enum(Object.keys(REQUESTS) as RequestName[])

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
  function answer<Name extends RequestName>(name: Name, args: unknown[]) {
    return handlers[name](...(REQUESTS[name].args.parse(args) as Arguments<Name>))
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
