// unpdf is held at 1.3, the last whose PDF.js can list a page's drawing on Node 20.
import { readFileSync } from 'node:fs'
import { inflateSync } from 'node:zlib'
import { extractText, getDocumentProxy, getResolvedPDFJS } from 'unpdf'

const open = (path) => getDocumentProxy(new Uint8Array(readFileSync(path)), { verbosity: 0, stopAtErrors: true })

/** A PDF's text by page, its paper in whole millimetres, and how its first page is drawn. */
export async function readPdf(path) {
  const document = await open(path)
  const { OPS } = await getResolvedPDFJS()
  const first = await document.getPage(1)
  const { fnArray: operators, argsArray } = await first.getOperatorList()
  const pages = (await extractText(document)).text.map((text) => text.replace(/\s+/g, ' '))
  const setsColor = (operator) => operator === OPS.setFillRGBColor || operator === OPS.setStrokeRGBColor
  // PDF.js gives each as "#rrggbb".
  const colors = operators.flatMap((operator, i) => (setsColor(operator) ? argsArray[i][0] : []))
  return {
    pages,
    text: pages.join(' '),
    millimetres: first.view.slice(2).map((points) => Math.round((points * 25.4) / 72)),
    paths: operators.filter((operator) => operator === OPS.constructPath).length,
    images: operators.filter((operator) => operator === OPS.paintImageXObject).length,
    isGray: colors.every((color) => /^#(..)\1\1$/.test(color)),
  }
}

/** The file's bytes as text, with every stream inflated and every UTF-16 string spelled out. */
function rawTextOf(path) {
  const inflated = (_, stream) => inflateSync(Buffer.from(stream, 'latin1')).toString('latin1')
  return readFileSync(path, 'latin1')
    .replace(/(?<=\/FlateDecode[^]{0,200}?>> stream\n)([^]*?)(?=\nendstream)/g, inflated)
    .replace(/<FEFF((?:[0-9A-F]{4})+)>/g, (_, hex) => Buffer.from(hex, 'hex').swap16().toString('utf16le'))
}

/** Every place in a PDF where something could be written, each as one text. */
export async function hidingPlacesIn(path) {
  const document = await open(path)
  const pages = await Promise.all(Array.from({ length: document.numPages }, (_, i) => document.getPage(i + 1)))
  const ofPages = async (read) => JSON.stringify(await Promise.all(pages.map(read)))
  return {
    text: (await readPdf(path)).text,
    metadata: JSON.stringify(await document.getMetadata()),
    outline: JSON.stringify(await document.getOutline()),
    tags: await ofPages((page) => page.getStructTree()),
    annotations: await ofPages((page) => page.getAnnotations()),
    attachments: JSON.stringify(await document.getAttachments()),
    raw: rawTextOf(path),
  }
}
