// The command line hands printing, or a picture to scale down, to Electron in a temporary folder, which is also that run's profile.
export const JOB_SWITCH = 'print-job'

export const JOB_FILES = {
  campaign: 'campaign.leywright',
  order: 'order.json',
  progress: 'progress.txt',
  picture: 'picture',
  result: 'result',
  failure: 'failure.txt',
}
