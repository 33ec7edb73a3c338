// From a file's bytes, or pasted text, to cells. What the cells mean is for the engine to say.
import { basename } from 'node:path'
import Papa from 'papaparse'
import { Refusal } from '#engine/explain/refusal'
import { headingScore, TITLE_ROWS } from '#engine/import/headings'
import { checkBytes, checkExtent, checkLines, type ImportFile, type Sheet } from '#engine/import/sheet'
import { SPACES } from '#engine/import/tables'
import { readWhole } from './read-whole'
import { withFile } from './system-errors'
import { readWorkbook } from './tables-xlsx'
import { textOf } from './text'

export const readImportFile = (path: string): Promise<ImportFile> =>
  withFile('read', path, async () => ({
    name: basename(path),
    sheets: await sheetsIn(await readWhole(path, checkBytes)),
  }))

/** For a file that was dropped, or text that was pasted. */
export const readImport = (content: Uint8Array | string, name: string): Promise<ImportFile> =>
  withFile('read', name, async () => ({ name, sheets: await sheetsIn(content) }))

/** What other kinds of file start with. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'it is an old .xls or .doc file, or has a password: save it as XLSX or CSV, without one.'],
  [/^%PDF|^\{\\rtf/, 'it is a PDF or RTF document: copy its text, and paste that.'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF)/, 'it is a picture, not a table or a stat block.'],
  [/^\W*(format|\$schema)": ?"/, 'it is a campaign file: open it, or bring a ritual or site over from it.'],
]

export async function sheetsIn(content: Uint8Array | string): Promise<Sheet[]> {
  checkBytes(content.length)
  if (typeof content === 'string') return [sheetOf(content)]
  const start = Buffer.from(content.subarray(0, 64)).toString('latin1')
  if (start.startsWith('PK\x03\x04')) return readWorkbook(content)
  const [, refusal] = OTHER_KINDS.find(([signature]) => signature.test(start)) ?? []
  if (refusal) throw new Refusal(refusal)
  return [sheetOf(textOf(content))]
}

const SEPARATORS = ['\t', ';', ',', '|', SPACES]

function sheetOf(typed: string): Sheet {
  const text = typed.replace(/\r\n?/g, '\n')
  checkLines(text)
  const top = text.slice(0, 100_000)
  // Papa's own guess is thrown by title rows; the right separator is the one that shows the headings.
  const scores = SEPARATORS.map((separator) => Math.max(0, ...cut(top, separator, TITLE_ROWS).map(headingScore)))
  const best = Math.max(...scores)
  const separator =
    best >= 2 ? SEPARATORS[scores.indexOf(best)]! : (SEPARATORS.find((each) => top.includes(each)) ?? '\t')

  return { name: '', rows: cut(text, separator), separator, text }
}

function cut(text: string, separator: string, mostRows?: number): string[][] {
  const spaced = separator === SPACES ? text.replace(/^ +|(?<! ) +$/gm, '').replace(/ {2,}/g, SPACES) : text
  const rows: string[][] = []
  let columns = 0
  Papa.parse<string[]>(withStrictQuotes(spaced, separator), {
    delimiter: separator,
    newline: '\n',
    preview: mostRows,
    step({ data }) {
      rows.push(data)
      columns = Math.max(columns, data.length)
      if (mostRows === undefined) checkExtent({ columns, cells: rows.length * columns })
    },
  })
  return rows
}

/** By hand, people put a space before a quoted cell, and start others with a quoted nickname, which would swallow rows. */
function withStrictQuotes(text: string, separator: string): string {
  const edge = `[${separator}\\n]`
  const cell = new RegExp(`(?<=^|${edge}) *(?:("[^"]*(?:""[^"]*)*") *(?=$|${edge})|("[^${separator}\\n]*))`, 'g')
  if (separator === SPACES) return text.replaceAll('"', '”').replace(/(?<=^|\s)”/g, '“')
  return text.replace(cell, (_cell, quoted?: string, plain = '') => quoted ?? `"${plain.replaceAll('"', '""')}"`)
}
