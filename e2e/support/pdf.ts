// unpdf is held at 1.3, the last whose PDF.js can list a page's drawing on Node 20.
import { readFileSync } from 'node:fs'
import { extractText, getDocumentProxy, getResolvedPDFJS } from 'unpdf'

/** A PDF's text by page, its paper in whole millimetres, and how it is drawn. */
export async function readPdf(path) {
  const document = await getDocumentProxy(new Uint8Array(readFileSync(path)), { verbosity: 0, stopAtErrors: true })
  const { OPS } = await getResolvedPDFJS()
  const first = await document.getPage(1)
  const { fnArray: operators } = await first.getOperatorList()
  const pages = (await extractText(document)).text.map((text) => text.replace(/\s+/g, ' '))
  return {
    pages,
    text: pages.join(' '),
    millimetres: first.view.slice(2).map((points) => Math.round((points * 25.4) / 72)),
    paths: operators.filter((operator) => operator === OPS.constructPath).length,
    images: operators.filter((operator) => operator === OPS.paintImageXObject).length,
  }
}
