import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Command } from 'commander'
import { PAPERS, type Paper } from '#engine/sheets/order'
import { rowsOf } from '#engine/campaign/table'
import { Refusal } from '#engine/explain/refusal'
import { counted } from '#engine/explain/words'
import { readCampaignFile } from '../files/read'
import { campaignText } from '../files/write'
import { JOB_FILES, JOB_SWITCH, type JobOrder } from '../print/job-folder'
import { choiceOption, jsonOption } from './options'
import { answer } from './report'

/** Runs the Electron app with these arguments, and gives its exit code. */
export type Launch = (args: string[], options: { unseen: boolean }) => Promise<number>

interface Options {
  out: string
  paper: Paper
  json?: boolean
}

export function addPrint(program: Command, launch: Launch): void {
  program
    .command('print')
    .description("write every site's ward sheets to a PDF")
    .argument('<file>', 'a campaign file')
    .requiredOption('--out <pdf>', 'the file to write')
    .addOption(choiceOption('--paper <size>', 'the paper', PAPERS).default('letter'))
    .addOption(jsonOption())
    .action(async (file: string, options: Options) => {
      const { paper } = options
      const out = resolve(options.out)
      if (out === resolve(file)) throw new Refusal(`--out would overwrite the campaign file ${file}.`)
      const { campaign, images } = await readCampaignFile(file)
      const wards = rowsOf(campaign.sites).flatMap((site) => site.wards).length
      if (campaign.sites.order.length === 0) throw new Refusal(`${file}: there is no site to print.`)

      const folder = await mkdtemp(join(tmpdir(), 'leywright-print-'))
      try {
        await writeFile(join(folder, JOB_FILES.campaign), campaignText({ campaign, images }))
        await writeFile(join(folder, JOB_FILES.order), JSON.stringify({ out, paper } satisfies JobOrder))
        const code = await launch([`--${JOB_SWITCH}=${folder}`], { unseen: true })
        if (code !== 0) {
          const stopped = `Electron stopped with code ${code} before it could print.`
          throw new Refusal(await readFile(join(folder, JOB_FILES.failure), 'utf8').catch(() => stopped))
        }
      } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 5 })
      }
      answer(options, { out, paper, wards }, () => [`Wrote ${counted(wards, 'ward')} to ${out}.`])
    })
}
