import { mkdir } from 'node:fs/promises'
import { setTimeout as pause } from 'node:timers/promises'
import { shell } from 'electron'
import { Refusal } from '#engine/base/refusal'
import { withFile } from '../files/system-errors'
import type { Handlers } from '../ipc'
import type { Saves } from './saves'

type HistoryRequests = Pick<Handlers, 'listSnapshots' | 'readSnapshot' | 'openBackupFolder'>

/** On Linux, `shell.openPath` opens the folder and never answers. */
const PATIENCE_MILLISECONDS = 1000

export const historyRequests = ({ folder, backUpNow, historyOf }: Saves): HistoryRequests => ({
  async listSnapshots(id) {
    await backUpNow()
    return historyOf(id)
  },

  async readSnapshot(id, file) {
    // The name is only ever compared, so the window cannot make a path of it.
    const snapshot = (await historyOf(id)).find((each) => each.file === file)
    if (!snapshot) throw new Refusal('That snapshot is no longer in the backup folder.')
    return (await folder.read(snapshot)).campaign
  },

  async openBackupFolder(id) {
    const path = id === undefined ? folder.root : folder.pathTo(id)
    await withFile('open', path, async () => {
      await mkdir(path, { recursive: true })
      const failure = await Promise.race([shell.openPath(path), pause(PATIENCE_MILLISECONDS)])
      if (failure) throw new Error(failure)
    })
  },
})
