// XLSX files as Excel lays them out, with text in a table of shared strings.
import { strToU8, zipSync } from 'fflate'
import { lettered } from '../base/words'

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

export const CHART = Symbol('a chart sheet')

/** A sheet is its rows, their XML, or CHART. A cell is text, a number, a boolean, `{ error }`, `{ day }` or `{ formula, value }`. */
export function workbook(sheets) {
  const strings = []
  function cellXml(cell, at) {
    if (typeof cell === 'string') return `<c r="${at}" t="s"><v>${strings.push(cell) - 1}</v></c>`
    if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`
    if (typeof cell === 'boolean') return `<c r="${at}" t="b"><v>${Number(cell)}</v></c>`
    if (cell?.error) return `<c r="${at}" t="e"><f>A1/0</f><v>${cell.error}</v></c>`
    if (cell?.day) return `<c r="${at}" s="1"><v>${cell.day}</v></c>`
    return cell ? `<c r="${at}"><f>${cell.formula}</f><v>${cell.value}</v></c>` : `<c r="${at}" s="0"/>`
  }
  const rowXml = (cells, i) =>
    `<row r="${i + 1}">${cells.map((cell, n) => cellXml(cell, lettered(n) + (i + 1))).join('')}</row>`
  const sheetXml = (rows) =>
    rows === CHART
      ? `<chartsheet xmlns="${MAIN}"/>`
      : `<worksheet xmlns="${MAIN}"><sheetData>${rows.map?.(rowXml).join('') ?? rows}</sheetData></worksheet>`
  const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`

  const names = Object.keys(sheets)
  const kindOf = (name) => (sheets[name] === CHART ? 'chartsheet' : 'worksheet')
  const pathOf = (name, i) => `${kindOf(name)}s/sheet${i}.xml`
  const typed = (part, type) =>
    `<Override PartName="/xl/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`
  const parts = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${typed('workbook.xml', 'sheet.main')}${typed('sharedStrings.xml', 'sharedStrings')}${typed('styles.xml', 'styles')}${names.map((name, i) => typed(pathOf(name, i), kindOf(name))).join('')}</Types>`,
    ...Object.fromEntries(names.map((name, i) => [`xl/${pathOf(name, i)}`, sheetXml(sheets[name])])),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name, i) => relation(`s${i}`, kindOf(name), pathOf(name, i))).join('')}${relation('t', 'sharedStrings', 'sharedStrings.xml')}${relation('y', 'styles', 'styles.xml')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 })
}
