// An SVG file carries its own fonts and images, since the computer that opens it will not have ours.
import { svgElement } from './svg-brush'

const DESCRIPTORS = ['font-family', 'font-weight', 'unicode-range']

/** A font comes in parts, one for each weight and alphabet. These are the parts that the words use. */
async function facesIn(svg: SVGSVGElement): Promise<FontFace[]> {
  const faces = Array.from(svg.querySelectorAll('text'), (text) => {
    const font = `${text.getAttribute('font-weight') ?? 400} 1em ${text.getAttribute('font-family')}`
    return document.fonts.load(font, text.textContent)
  })
  return [...new Set((await Promise.all(faces)).flat())]
}

async function dataUrlOf(address: URL | string, type?: string): Promise<string> {
  const response = await fetch(address)
  const base64 = btoa(Array.from(await response.bytes(), (byte) => String.fromCharCode(byte)).join(''))
  return `data:${type ?? response.headers.get('Content-Type')};base64,${base64}`
}

async function embedded({ family, weight, unicodeRange }: FontFace): Promise<string> {
  const wanted = [family, weight, unicodeRange]
  const rule = Array.from(document.styleSheets, ({ cssRules }) => [...cssRules])
    .flat()
    .filter((each) => each instanceof CSSFontFaceRule)
    .find(({ style }) => DESCRIPTORS.every((name, i) => style.getPropertyValue(name) === wanted[i]))!
  const source = /url\("(.+?\.woff2)"\)/.exec(rule.cssText)![1]!
  const data = await dataUrlOf(new URL(source, rule.parentStyleSheet!.href ?? location.href), 'font/woff2')
  const descriptors = DESCRIPTORS.map((name, i) => `${name}:${wanted[i]};`).join('')
  return `@font-face{${descriptors}src:url(${data})}`
}

export async function withFonts(svg: SVGSVGElement): Promise<SVGSVGElement> {
  const rules = await Promise.all((await facesIn(svg)).map(embedded))
  const textContent = [...rules, 'text{font-variant-numeric:lining-nums}'].join('\n')
  svg.append(Object.assign(svgElement('style', {}), { textContent }))
  return svg
}

/** In a copy outside the page, whose policy would refuse such addresses. */
export async function withImages(svg: SVGSVGElement): Promise<SVGSVGElement> {
  const copy = document.implementation.createDocument(null, null).importNode(svg, true)
  for (const image of copy.querySelectorAll('image')) image.setAttribute('href', await dataUrlOf(image.href.baseVal))
  return copy
}
