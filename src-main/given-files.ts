// Campaign files that the system hands to the app: at its start, at a second start, or from the Finder.
import { resolve } from 'node:path'
import { app } from 'electron'
import { isCampaignName } from '#engine/campaign/file/campaign-file'

const isCampaignFile = (arg: string) => !arg.startsWith('-') && isCampaignName(arg)

const campaignFilesIn = (args: string[], folder: string): string[] =>
  args.filter(isCampaignFile).map((file) => resolve(folder, file))

export class GivenFiles {
  readonly waiting = campaignFilesIn(process.argv, process.cwd())
  /** Also called for a second start that names no file. */
  onKnock = (): void => undefined

  /** Must be made before the app is ready, which is when the Finder's file arrives. */
  constructor() {
    app.on('second-instance', (_event, args, folder) => this.receive(campaignFilesIn(args, folder)))
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.receive([path])
    })
  }

  private receive(paths: string[]): void {
    this.waiting.push(...paths)
    this.onKnock()
  }
}
