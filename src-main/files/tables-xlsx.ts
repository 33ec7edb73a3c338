import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readExcelFile from 'read-excel-file/universal'
import { Refusal } from '#engine/explain/refusal'
import { checkExtent, IMPORT_LIMITS, type Sheet } from '#engine/import/sheet'

const CHUNK_BYTES = 16_384
const NOT_A_WORKBOOK = 'it is not an XLSX workbook, or it is damaged: save it again as XLSX or CSV.'

/** read-excel-file has no limits of its own, so it gets the workbook only once that is unpacked and measured. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes)
    const extent = { rows: 0, cells: 0 }
    const checked = [...parts].map(([path, part]) => [path, path.endsWith('.xml') ? checkedPart(part, extent) : part])
    const sheets = await readExcelFile(zipSync(Object.fromEntries(checked), { level: 0 }))
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(cellText)) }))
  } catch (thrown) {
    throw thrown instanceof Refusal ? thrown : new Refusal(NOT_A_WORKBOOK)
  }
}

/** Counts the bytes as they come out, since a zip's own account of its size can be wrong. */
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

const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([^"'\d<>]*)([^"'<>]*)["'][^<>]*(?<!\/)>/g
const ROW = /<(?:\w+:)?row\s[^<>]*?\br=["']([^"'<>]*)["']/g
const LAST_ROW_IN_EXCEL = 1_048_576

/** One far cell makes the reader fill in all those before it. It also reads #REF! as a blank, unless that is text. */
function checkedPart(part: Uint8Array, extent: { rows: number; cells: number }): Uint8Array {
  const xml = strFromU8(part)
  let [rows, columns] = [0, 0]
  // The end comes first, since that is where a sheet that is too long shows it.
  for (const [, letters, row] of (xml.slice(-CHUNK_BYTES) + xml).matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      [...letters!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    )
    checkExtent({ rows: extent.rows + rows, columns, cells: extent.cells + rows * columns })
  }
  for (const [, row] of xml.matchAll(ROW)) if (Number(row) > LAST_ROW_IN_EXCEL) throw new Refusal(NOT_A_WORKBOOK)
  extent.rows += rows
  extent.cells += rows * columns
  return xml.includes(' t="e"') ? strToU8(xml.replace(/(?<=<(?:\w+:)?c\s[^<>]{0,80})t="e"/g, 't="str"')) : part
}

/** Excel turns "3-5" into a date, which must not then read as a number. */
const cellText = (cell: unknown): string =>
  cell instanceof Date ? `the date ${cell.toJSON()?.slice(0, 10)}` : String(cell ?? '')
