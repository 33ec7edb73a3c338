/** Only laying the text out makes the browser fetch the fonts that it needs. */
export async function fontsLoadedFor(element: Element): Promise<void> {
  element.getBoundingClientRect()
  await document.fonts.ready
}
