import { CFB, parse_zip, utils, type CellObject, type ParsingOptions, type WorkSheet } from '@e965/xlsx'
// Its build for Node declares a `require`, which clashes with the one that electron-vite adds to the bundle.
import { Unzip, UnzipInflate } from 'fflate/browser'
import { Refusal } from '#engine/base/refusal'
import { checkExtent, IMPORT_LIMITS, type Worksheet } from '#engine/import/worksheet'

declare module '@e965/xlsx' {
  /** What `read` does once it has unpacked a zip. */
  export function parse_zip(parts: unknown, options: ParsingOptions): WorkBook
}

const CHUNK_BYTES = 16_384
const NOT_A_WORKBOOK = 'it is not an XLSX workbook, or it is damaged: save it again as XLSX or CSV.'

export function readWorkbook(bytes: Uint8Array): Worksheet[] {
  try {
    const extent = { rows: 0, cells: 0 }
    return worksheetsIn(unpack(bytes)).map(([name, sheet]) => ({ name, rows: rowsIn(sheet, extent) }))
  } catch (thrown) {
    throw thrown instanceof Refusal ? thrown : new Refusal(NOT_A_WORKBOOK)
  }
}

/** SheetJS would unpack any amount. This counts the bytes as they come out, since a zip can understate its size. */
function unpack(bytes: Uint8Array): Map<string, Buffer> {
  const chunks = new Map<string, Uint8Array[]>()
  let size = 0
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    chunks.set(file.name, [])
    file.ondata = (fault, chunk) => {
      if (fault) throw fault
      size += chunk.length
      chunks.get(file.name)!.push(chunk)
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length)
    if (size > IMPORT_LIMITS.unpackedMegabytes * 1e6)
      throw new Refusal(`too large once unpacked: the limit is ${IMPORT_LIMITS.unpackedMegabytes} MB.`)
  }
  return new Map([...chunks].map(([path, part]) => [path, Buffer.concat(part)]))
}

/** Without the chart sheets. */
function worksheetsIn(parts: Map<string, Buffer>): [string, WorkSheet][] {
  if (!parts.has('xl/workbook.xml')) throw new Refusal(NOT_A_WORKBOOK)
  const zip = CFB.utils.cfb_new()
  for (const [path, part] of parts) {
    checkWork(part.toString('latin1'))
    CFB.utils.cfb_add(zip, path, part, { unsafe: true })
  }
  const { SheetNames, Sheets } = parse_zip(zip, { cellDates: true, cellFormula: false, cellHTML: false })
  const names = SheetNames.filter((name) => Sheets[name] && !Sheets[name]['!type'])
  // SheetJS leaves out a sheet that it cannot read, and says nothing.
  const packed = [...parts.keys()].filter((path) => /worksheets\/[^/]+$/.test(path))
  if (names.length < Math.min(packed.length, SheetNames.length) || names.length === 0) throw new Refusal(NOT_A_WORKBOOK)
  return names.map((name) => [name, Sheets[name]!])
}

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["'][A-Z]+(\d+)["'][^<>]*(?<!\/)><(?!\/)/g
const LINKED_RANGE = /<(?:\w+:)?hyperlink\s[^<>]*?\bref=["']([^"'<>]*)/g

/** Refuses at once what would be slow to read: a sheet that ends too far down, or links, which make a cell apiece. */
function checkWork(xml: string): void {
  for (const [, row] of xml.slice(-CHUNK_BYTES).matchAll(FILLED_CELL)) checkExtent({ rows: Number(row) })
  let cells = 0
  for (const [, range] of xml.matchAll(LINKED_RANGE)) {
    const { s: first, e: last } = utils.decode_range(range!)
    cells += Math.max(0, (last.r - first.r + 1) * (last.c - first.c + 1))
    checkExtent({ cells })
  }
}

/** `extent` is that of the sheets so far. It is checked first, since one far cell stands for all those before it. */
function rowsIn(sheet: WorkSheet, extent: { rows: number; cells: number }): string[][] {
  const filled = Object.keys(sheet).flatMap((address) => {
    const text = address.startsWith('!') ? '' : cellText(sheet[address])
    return text ? { ...utils.decode_cell(address), text } : []
  })
  const height = filled.reduce((most, { r }) => Math.max(most, r + 1), 0)
  const columns = filled.reduce((most, { c }) => Math.max(most, c + 1), 0)
  extent.rows += height
  extent.cells += height * columns
  checkExtent({ ...extent, columns })

  const rows = Array.from({ length: height }, () => Array<string>(columns).fill(''))
  for (const { r, c, text } of filled) rows[r]![c] = text
  return rows
}

/** Excel turns "3-5" into a date, which must not then read as a number; nor may #REF!, which is kept as a code. */
function cellText({ t: type, v: value, w: shown }: CellObject): string {
  if (value instanceof Date) return `the date ${value.toJSON()?.slice(0, 10)}`
  return String((type === 'e' ? shown : value) ?? '').trim()
}
