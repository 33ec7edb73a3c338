// All that the main process and the windows say to each other. It is the only file that both may import.
import type { Campaign } from '#engine/campaign/campaign'
import type { Changes } from '#engine/campaign/rows'
import type { SheetOrder } from '#engine/sheets/order'

/** IndexedDB is keyed by it: change it, and every save is hidden. */
export const ORIGIN = 'app://leywright'

/** A stored image is served at this path and its hash. */
export const IMAGES_PATH = '/images/'

export const EXPORT_TYPES = ['png', 'svg', 'csv', 'json'] as const
export type ExportType = (typeof EXPORT_TYPES)[number]

export interface CampaignEntry {
  id: string
  name: string
  isDeleted: boolean
}

export interface SheetJob {
  campaign: Campaign
  order: SheetOrder
}

export interface MenuEntry {
  id: string
  menu: 'File' | 'Edit' | 'View'
  /** Entries with the same group stand together. */
  group: string
  label: string
  accelerator?: string
  isEnabled: boolean
}

/** What the window asks of the main process. A file dialog that is cancelled gives undefined. */
export interface Requests {
  /** The one opened last comes first. */
  listCampaigns(): CampaignEntry[]
  openCampaign(id: string): Campaign
  /** Answers once the changes are on disk. A new id makes a new campaign. */
  commit(id: string, changes: Changes): void
  markDeleted(id: string, isDeleted: boolean): void
  /** The campaign file named on the command line, if one is waiting. */
  takeGivenFile(): Campaign | undefined
  openFile(): Campaign | undefined
  /** Stores the image that the GM chooses, and gives its hash. */
  chooseImage(): string | undefined
  /** The same for an image that was dropped or pasted. */
  keepImage(bytes: Uint8Array, fileName: string): string
  /** These three give the path that was written. */
  exportFile(campaign: Campaign): string | undefined
  exportPdf(job: SheetJob, title: string): string | undefined
  exportBytes(bytes: Uint8Array, type: ExportType, title: string): string | undefined
  copyText(text: string): void
  print(job: SheetJob): void
  setMenu(entries: MenuEntry[]): void
}

/** What the main process tells the window unasked. */
export interface Announcements {
  /** A menu entry was chosen. */
  action: string
  /** Why commits are being held in memory, or undefined once they are saved again. */
  saveTrouble: string | undefined
  fileGiven: undefined
}

/** An error would cross IPC wrapped in Electron's own words, so a failure crosses as a value. */
export type Reply<Value> = { value: Value } | { failure: string }

/** `window.leywright`, as the preload script exposes it. */
export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<Reply<ReturnType<Requests[Name]>>>
  on<Name extends keyof Announcements>(name: Name, listener: (detail: Announcements[Name]) => void): void
}
