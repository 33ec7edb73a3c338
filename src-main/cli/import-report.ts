import { emptyCampaign } from '#engine/campaign/starter'
import { Refusal } from '#engine/base/refusal'
import { listed, quoted } from '#engine/base/words'
import { outcomesIn, tally, unreadIn } from '#engine/import/apply'
import type { ImportList } from '#engine/import/columns'
import type { Grid, Remark } from '#engine/import/grid'
import { gapsIn, gridsIn, regridded, straysAmong } from '#engine/import/grids'
import { planImport, rosterOf, type GridPlan, type Imported } from '#engine/import/plan'
import { readMapFile } from '../files/maps'
import { withFile } from '../files/system-errors'
import { readImportFile } from '../files/tables'
import { reportMap, type MapOptions } from './import-map'
import type { Launch } from './print-job'
import { answer } from './report'

export interface ImportOptions extends MapOptions {
  as?: 'people' | 'spells'
}

/** Reads the file as if into a new campaign. */
export async function reportImport(path: string, options: ImportOptions, launch: Launch): Promise<void> {
  const { squareFeet, into, site, heightFeet, out } = options
  const map = await readMapFile(path, squareFeet)
  if (map) return reportMap(path, map, options, launch)
  if ((squareFeet ?? into ?? site ?? heightFeet ?? out) !== undefined) {
    throw new Refusal(`${path}: it is not a map, so it takes no options but --as and --json.`)
  }

  const { sheets } = await readImportFile(path)
  const found = await withFile('read', path, async () => gridsIn(sheets))
  const strays = straysAmong(found)
  const grids = found
    .filter((grid) => !strays.includes(grid))
    .map((grid) => (options.as ? regridded(grid, options.as === 'people' ? 'characters' : 'spells') : grid))
  const plans = await withFile('read', path, async () => planImport(rosterOf(emptyCampaign('Import')), grids))
  const problems = plans.flatMap((plan, i) => problemsIn(plan, grids[i]!))
  const recordsIn = (list: ImportList) => outcomesIn(plans, list).flatMap(({ record }) => record ?? [])
  const [characters, spells] = [recordsIn('characters'), recordsIn('spells')]

  if (characters.length + spells.length === 0) {
    const { message } = problems.find(({ severity }) => severity === 'error') ?? problems[0]!
    throw new Refusal(`${path}: nothing could be read. ${message}`)
  }
  const unread = unreadIn(plans)
  const asides = [
    ...grids.flatMap((grid) => [...unusedColumns(grid), ...gapsIn(grid)]),
    ...strays.map(({ sheet }) => `The sheet ${quoted(sheet)} was left out: it has no column of names.`),
  ]
  answer(options, { characters, spells, sites: [], problems }, () => [
    `Read ${tally(plans, 'new', 'updated', 'unchanged')}${unread && `; ${unread} not read`}.`,
    '',
    ...[...characters, ...spells].map(recordLine),
    ...(asides.length > 0 ? ['', ...asides] : []),
    ...(problems.length > 0 ? [''] : []),
    ...problems.map(({ severity, message }) => `${severity}: ${message}`),
  ])
}

function problemsIn({ remarks, outcomes }: GridPlan, { sheet }: Grid) {
  const at =
    (place?: string) =>
    ({ severity, message }: Remark) => {
      const where = [sheet && `Sheet ${quoted(sheet)}`, place].filter(Boolean).join(', ')
      return { rule: 'import', severity, message: where ? `${where}: ${message}` : message }
    }
  return [...remarks.map(at()), ...outcomes.flatMap((outcome) => outcome.remarks.map(at(outcome.place)))]
}

function recordLine(record: Imported): string {
  const traits =
    'cost' in record
      ? [`level ${record.level} spell`, `${record.cost} P.P.E.`]
      : [
          `level ${record.level}${record.mage ? ' mage' : ''}`,
          `${record.ppe} P.P.E.`,
          ...(record.count > 1 ? [`a crowd of ${record.count}`] : []),
        ]
  return `${record.name.padEnd(32)}  ${traits.join(', ')}`
}

function unusedColumns({ headings, mapping }: Grid): string[] {
  const unused = headings.filter((heading, i) => heading && !mapping[i]).map(quoted)
  return unused.length > 0 ? [`Columns not used: ${listed(unused)}.`] : []
}
