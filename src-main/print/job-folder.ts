// `leywright print` hands its work to Electron in a temporary folder, which is also that run's profile.
export const JOB_SWITCH = 'print-job'

export const JOB_FILES = {
  campaign: 'campaign.leywright',
  order: 'order.json',
  progress: 'progress.txt',
  pdf: 'sheets.pdf',
  failure: 'failure.txt',
}
