import type { Command } from 'commander'
import type { ImportOptions } from './import-report'
import { choiceOption, jsonOption } from './options'

export function addImport(program: Command): void {
  program
    .command('import')
    .description('read people and spells from CSV, TSV, XLSX or stat blocks')
    .argument('<file>')
    .addOption(choiceOption('--as <kind>', 'what the rows are, if the headings do not say', ['people', 'spells']))
    .addOption(jsonOption())
    .action(async (file: string, options: ImportOptions) =>
      (await import('./import-report')).reportImport(file, options),
    )
}
