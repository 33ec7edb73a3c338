import { existsSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { IMAGES_PATH } from '#contract'
import { messageOf } from '#engine/base/refusal'
import type { SheetOrder } from '#engine/sheets/order'
import { progressText, type SheetProgress } from '#engine/sheets/progress'
import { readCampaignFile } from '../files/read'
import { writeWhole } from '../files/write'
import { servePages } from '../origin'
import { JOB_FILES } from './job-folder'
import { scaledPicture, sheetsAsPdf } from './sheets'

/** Does the work that the command line left in the folder, and gives the exit code. */
export async function runPrintJob(folder: string): Promise<number> {
  try {
    const job = existsSync(join(folder, JOB_FILES.picture)) ? pictureFrom : pdfFrom
    await writeWhole(join(folder, JOB_FILES.result), await job(folder))
    return 0
  } catch (thrown) {
    writeFileSync(join(folder, JOB_FILES.failure), messageOf(thrown))
    return 1
  }
}

async function pdfFrom(folder: string): Promise<Uint8Array> {
  const onProgress = (progress: SheetProgress) =>
    writeFileSync(join(folder, JOB_FILES.progress), progressText(progress))
  const { campaign, images } = await readCampaignFile(join(folder, JOB_FILES.campaign))
  servePages(async (hash) => images.find((image) => image.hash === hash))
  const order = JSON.parse(await readFile(join(folder, JOB_FILES.order), 'utf8')) as SheetOrder
  return sheetsAsPdf({ campaign, order }, { onProgress })
}

async function pictureFrom(folder: string): Promise<Uint8Array> {
  const bytes = await readFile(join(folder, JOB_FILES.picture))
  servePages(async (hash) => ({ hash, type: 'application/octet-stream', bytes }))
  return scaledPicture(`${IMAGES_PATH}given`)
}
