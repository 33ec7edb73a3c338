// An SVG file carries its own fonts, since the computer that opens it will not have ours.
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

async function embedded({ family, weight, unicodeRange }: FontFace): Promise<string> {
  const wanted = [family, weight, unicodeRange]
  const rule = Array.from(document.styleSheets, ({ cssRules }) => [...cssRules])
    .flat()
    .filter((each) => each instanceof CSSFontFaceRule)
    .find(({ style }) => DESCRIPTORS.every((name, i) => style.getPropertyValue(name) === wanted[i]))!
  const source = /url\("(.+?\.woff2)"\)/.exec(rule.cssText)![1]!
  const response = await fetch(new URL(source, rule.parentStyleSheet!.href ?? location.href))
  const base64 = btoa(Array.from(await response.bytes(), (byte) => String.fromCharCode(byte)).join(''))
  const descriptors = DESCRIPTORS.map((name, i) => `${name}:${wanted[i]};`).join('')
  return `@font-face{${descriptors}src:url(data:font/woff2;base64,${base64})}`
}

export async function withFonts(svg: SVGSVGElement): Promise<SVGSVGElement> {
  const rules = await Promise.all((await facesIn(svg)).map(embedded))
  const textContent = [...rules, 'text{font-variant-numeric:lining-nums}'].join('\n')
  svg.append(Object.assign(svgElement('style', {}), { textContent }))
  return svg
}
