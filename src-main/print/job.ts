import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '#engine/explain/refusal'
import { readCampaignFile } from '../files/read'
import { writeWhole } from '../files/write'
import { servePages } from '../origin'
import { JOB_FILES, type JobOrder } from './job-folder'
import { sheetsAsPdf } from './sheets'

/** Does the work that `leywright print` left in the folder, and gives the exit code. */
export async function runPrintJob(folder: string): Promise<number> {
  try {
    const { campaign, images } = await readCampaignFile(join(folder, JOB_FILES.campaign))
    servePages(async (hash) => images.find((image) => image.hash === hash))
    const { out, order } = JSON.parse(await readFile(join(folder, JOB_FILES.order), 'utf8')) as JobOrder
    await writeWhole(out, await sheetsAsPdf({ campaign, order }))
    return 0
  } catch (thrown) {
    await writeFile(join(folder, JOB_FILES.failure), messageOf(thrown))
    return 1
  }
}
