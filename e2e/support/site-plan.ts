// The site plan as a GM sees it, with positions in the window.

export function planOf({ page }) {
  return page.evaluate(() => {
    const stage = window.Konva.stages.find((each) => each.findOne('.plan'))
    const { left, top } = stage.container().getBoundingClientRect()
    const origin = { x: left + stage.x(), y: top + stage.y() }
    const at = ({ x, y }) => ({ x: origin.x + x, y: origin.y + y })
    const { tokens, marks, captions, pixelsPerFoot, image, route } = stage.findOne('.plan').getAttr('picture').picture
    const wardOf = ({ ward, ...badge }) => {
      return {
        ...at(badge),
        ...marks[ward.index],
        name: ward.name,
        radiusFeet: ward.area?.radiusFeet,
        fires: ward.fires,
      }
    }
    return {
      origin,
      pixelsPerFoot,
      imageWidth: image && (image.bounds.right - image.bounds.left) / pixelsPerFoot,
      route: route.map(({ to }) => to.thing.name),
      things: tokens.map(({ thing, badges, ...token }) => {
        return {
          ...at(token),
          name: thing.name,
          feet: thing.at,
          caption: captions.get(thing)?.text,
          wards: badges.map(wardOf),
        }
      }),
    }
  })
}

export const thingOn = async (app, name) => (await planOf(app)).things.find((thing) => thing.name === name)

export const wardOn = async (app, name) =>
  (await planOf(app)).things.flatMap(({ wards }) => wards).find((ward) => ward.name === name)

export async function feetOn(app, x, y) {
  const { origin, pixelsPerFoot } = await planOf(app)
  return { x: origin.x + x * pixelsPerFoot, y: origin.y + y * pixelsPerFoot }
}

export async function clickOn({ page }, found, key) {
  const { x, y } = await found
  if (key) await page.keyboard.down(key)
  await page.mouse.click(x, y)
  if (key) await page.keyboard.up(key)
}
