import { mkdir } from 'node:fs/promises'
import { shell } from 'electron'
import { Refusal } from '#engine/explain/refusal'
import { withFile } from '../files/system-errors'
import type { Handlers } from '../ipc'
import type { Saves } from './saves'

type HistoryRequests = Pick<Handlers, 'listSnapshots' | 'readSnapshot' | 'openBackupFolder'>

export const historyRequests = ({ folder, backUpNow }: Saves): HistoryRequests => ({
  async listSnapshots(id) {
    await backUpNow()
    return folder.snapshotsOf(id)
  },

  async readSnapshot(id, file) {
    // The name is only ever compared, so the window cannot make a path of it.
    const snapshot = (await folder.snapshotsOf(id)).find((each) => each.file === file)
    if (!snapshot) throw new Refusal('That snapshot is no longer in the backup folder.')
    return (await folder.read(id, snapshot)).campaign
  },

  async openBackupFolder(id) {
    const path = id === undefined ? folder.root : folder.pathTo(id)
    await withFile('open', path, async () => {
      await mkdir(path, { recursive: true })
      const failure = await shell.openPath(path)
      if (failure) throw new Error(failure)
    })
  },
})
