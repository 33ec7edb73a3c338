import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { Refusal } from '#engine/base/refusal'
import sampleText from '#resources/sample.leywright?raw'
import { writeWhole } from '../files/write'
import { jsonOption } from './options'
import { answer } from './report'

export function addSample(program: Command): void {
  program
    .command('sample')
    .description('write the sample campaign to a file, to try the other commands on')
    .argument('[file]', 'the file to write', 'sample.leywright')
    .addOption(jsonOption())
    .action(async (file: string, options: { json?: boolean }) => {
      const out = resolve(file)
      if (existsSync(out)) throw new Refusal(`${out} already exists. Name another file.`)
      await writeWhole(out, sampleText)
      answer(options, { out }, () => [`Wrote the sample campaign to ${out}. Its ritual has the id "portal".`])
    })
}
