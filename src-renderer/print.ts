// The page that the main process prints from. It has no bridge, and is given its job as text.
import { createApp } from 'vue'
import type { SheetOrder } from '#engine/sheets/order'
import { readCampaign } from '#engine/campaign/file/campaign-file'
import { titleOf } from '#engine/sheets/title'
import './ui/styles/fonts.css'
import './ui/styles/base.css'
import './sheets/print.css'
import PagedSheets from './sheets/PagedSheets.vue'

/** Settles once the pages are ready to print. */
async function layOutSheets(campaignText: string, orderText: string): Promise<void> {
  const job = { campaign: readCampaign(campaignText), order: JSON.parse(orderText) as SheetOrder }
  document.title = titleOf(job.campaign, job.order)
  await new Promise((resolve, reject) => {
    const app = createApp(PagedSheets, { job, onLaidOut: resolve })
    app.config.errorHandler = reject
    app.mount('#app')
  })
  // Printing waits for neither a floor plan nor a font.
  await Promise.all(
    Array.from(document.querySelectorAll<SVGImageElement & Pick<HTMLImageElement, 'decode'>>('image'), (image) =>
      image.decode(),
    ),
  )
  await document.fonts.ready
}

Object.assign(window, { layOutSheets })
