import { resolve } from 'node:path'
import type { Command } from 'commander'
import sampleText from '#resources/sample.leywright?raw'
import { writeNew } from '../files/write'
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
      await writeNew(out, sampleText)
      answer(options, { out }, () => [`Wrote the sample campaign to ${out}. Its ritual has the id "portal".`])
    })
}
