// `leywright print` hands its work to Electron in a temporary folder, which is also that run's profile.
import type { SheetOrder } from '#engine/sheets/order'

export const JOB_SWITCH = 'print-job'

export const JOB_FILES = { campaign: 'campaign.leywright', order: 'order.json', failure: 'failure.txt' }

export interface JobOrder {
  out: string
  order: SheetOrder
}
