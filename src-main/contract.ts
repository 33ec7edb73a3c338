// All that the main process and the windows say to each other. It is the only file that both may import.
import type { Campaign } from '#engine/campaign/campaign'
import type { RuleChoices } from '#engine/rules/choices'
import type { Changes } from '#engine/campaign/rows'
import type { ImportFile } from '#engine/import/sheet'
import type { SheetOrder } from '#engine/sheets/order'
import type { SheetProgress } from '#engine/sheets/progress'

/** IndexedDB is keyed by it: change it, and every save is hidden. */
export const ORIGIN = 'app://leywright'

/** A stored image is served at this path and its hash. */
export const IMAGES_PATH = '/images/'

/** The argument by which the preload script learns the system's locale. */
export const LOCALE_ARGUMENT = '--system-locale='

export const EXPORT_TYPES = ['png', 'svg', 'csv', 'json'] as const
export type ExportType = (typeof EXPORT_TYPES)[number]

export interface CampaignEntry {
  id: string
  name: string
  isDeleted: boolean
}

/** A backup of one campaign. */
export interface Snapshot {
  file: string
  takenAt: number
  revision: number
  /** The campaign's name, as far as a file name can hold it. */
  name: string
  /** The edit that it was taken just ahead of. */
  before?: string
}

/** Something that the backups held and the store did not. */
export interface BackupNews extends Pick<Snapshot, 'name' | 'takenAt'> {
  /**
   * `recovered`: the store had lost the campaign. `updated`: it was behind. `forked`: each had edits of its own, and the
   * backup is now a campaign of this name. `unreadable`: the backup cannot be read, for this cause, and was left.
   */
  kind: 'recovered' | 'updated' | 'forked' | 'unreadable'
  cause?: string
}

export interface SaveStatus {
  /** Why edits are safe nowhere but in memory. */
  saveTrouble?: string
  backupTrouble?: string
  news: BackupNews[]
}

export type Restart = 'crashed' | 'keeps-crashing'

export interface SheetJob {
  campaign: Campaign
  order: SheetOrder
}

export const MENUS = ['File', 'Recent', 'Edit', 'View', 'Help'] as const

export interface MenuEntry {
  id: string
  menu: (typeof MENUS)[number]
  /** Entries with the same group stand together. */
  group: string
  label: string
  accelerator?: string
  /** Its keys are left to any text that is focused or selected. */
  isForCanvas?: boolean
  isEnabled: boolean
}

/** What the window asks of the main process. A file dialog that is cancelled gives undefined. */
export interface Requests {
  /** The one opened last comes first. */
  listCampaigns(): CampaignEntry[]
  openCampaign(id: string): Campaign
  /** To take something from it; it does not count as opened. */
  peekCampaign(id: string): Campaign
  /** These two answer once it is on disk. `snapshotBefore` names an edit that History should keep a way back from. */
  addCampaign(id: string, campaign: Campaign): void
  commit(id: string, changes: Changes, snapshotBefore: string | undefined): void
  markDeleted(id: string, isDeleted: boolean): void
  /** Answers once everything so far is on disk. */
  allSaved(): void
  saveStatus(): SaveStatus
  takeRestart(): Restart | undefined
  /** The newest first, which is the campaign as it stands. */
  listSnapshots(id: string): Snapshot[]
  readSnapshot(id: string, file: string): Campaign
  /** One campaign's, or the one that holds them all. */
  openBackupFolder(id: string | undefined): void
  /** The next campaign file named on the command line, if one is waiting. */
  takeGivenFile(): Campaign | undefined
  openFile(): Campaign | undefined
  chooseImport(): ImportFile | undefined
  /** The same for a file that was dropped, or text that was pasted. */
  readImport(content: Uint8Array | string, name: string): ImportFile
  openRuleSet(): RuleChoices | undefined
  /** Stores the image that the GM chooses, and gives its hash. */
  chooseImage(): string | undefined
  /** The same for an image that was dropped or pasted. */
  keepImage(bytes: Uint8Array, fileName: string): string
  /** Those of these hashes whose images can be found. */
  findImages(hashes: string[]): string[]
  /** Gives the path that was written, and the hashes of the images that went into it. */
  exportFile(campaign: Campaign): { path: string; images: string[] } | undefined
  /** These two give the path that was written. */
  exportPdf(job: SheetJob, title: string): string | undefined
  exportBytes(bytes: Uint8Array, type: ExportType, title: string): string | undefined
  copyText(text: string): void
  /** Has the page sent the event of that name, as the Edit menu does. */
  sendClipboardEvent(name: 'copy' | 'paste'): void
  print(job: SheetJob): void
  /** Ends the export or printing of sheets that is under way. */
  cancelSheets(): void
  setMenu(entries: MenuEntry[]): void
  zoomWindow(way: 'in' | 'out' | 'reset'): void
}

/** What the main process tells the window unasked. */
export interface Announcements {
  /** A menu entry was chosen. */
  action: string
  saveStatus: SaveStatus
  fileGiven: undefined
  sheetProgress: SheetProgress
}

/** An error would cross IPC wrapped in Electron's own words, so a failure crosses as a value. */
export type Reply<Value> = { value: Value } | { failure: string }

/** `window.leywright`, as the preload script exposes it. */
export interface Bridge {
  /** Such as "en-CA". `navigator.language` is only the nearest language that Electron is translated into. */
  systemLocale: string
  request<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<Reply<ReturnType<Requests[Name]>>>
  /** Reads a dropped campaign file from where it lies, so that the page neither sees nor names a path. */
  openDropped(file: File): Promise<Reply<Campaign>>
  on<Name extends keyof Announcements>(name: Name, listener: (detail: Announcements[Name]) => void): void
}
