import { writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '#engine/base/refusal'
import type { SheetOrder } from '#engine/sheets/order'
import { progressText, type SheetProgress } from '#engine/sheets/progress'
import { readCampaignFile } from '../files/read'
import { writeWhole } from '../files/write'
import { servePages } from '../origin'
import { JOB_FILES } from './job-folder'
import { sheetsAsPdf } from './sheets'

/** Does the work that `leywright print` left in the folder, and gives the exit code. */
export async function runPrintJob(folder: string): Promise<number> {
  const onProgress = (progress: SheetProgress) =>
    writeFileSync(join(folder, JOB_FILES.progress), progressText(progress))
  try {
    const { campaign, images } = await readCampaignFile(join(folder, JOB_FILES.campaign))
    servePages(async (hash) => images.find((image) => image.hash === hash))
    const order = JSON.parse(await readFile(join(folder, JOB_FILES.order), 'utf8')) as SheetOrder
    await writeWhole(join(folder, JOB_FILES.pdf), await sheetsAsPdf({ campaign, order }, { onProgress }))
    return 0
  } catch (thrown) {
    writeFileSync(join(folder, JOB_FILES.failure), messageOf(thrown))
    return 1
  }
}
