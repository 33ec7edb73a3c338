import { expect } from '@playwright/test'

export const ENERGY = 'P.P.E. / cost'

export const ask = (app, question) => app.page.getByRole('tab', { name: question }).click()
export const region = (app, name) => app.page.getByRole('region', { name, exact: true })

export const outlineRow = (app, name) =>
  app.page.getByRole('list', { name: 'Outline' }).getByRole('button', { name: new RegExp(`^${name}`) })

/** The names on the tokens that the canvas rings as selected. */
export const selectedNames = (app) =>
  app.page.evaluate(() => {
    const overlay = window.Konva.stages.map((stage) => stage.findOne('.rings')).find(Boolean)
    return overlay
      .getAttr('picture')
      .selected.map(({ name }) => name)
      .sort()
  })

/** The window position of a round, read from the timeline's own axis. */
export async function onTimeline(app, round) {
  const label = app.page.getByTestId('timeline').getByText(String(round), { exact: true }).first()
  await expect(label).toBeVisible()
  const { x, y, width } = await label.boundingBox()
  return { x: x + width / 2, y: y - 30 }
}

/** The window position of a point on the ley map, which is 1,000 units wide. */
export const onMap = (app, x, y) =>
  app.page.evaluate(
    (point) => {
      const stage = window.Konva.stages.find((each) => each.findOne('.map'))
      const { left, top } = stage.container().getBoundingClientRect()
      const inside = stage.getAbsoluteTransform().point(point)
      return { x: left + inside.x, y: top + inside.y }
    },
    { x, y },
  )

export const chartOf = (app) =>
  app.page.evaluate(() => {
    const { pin, nexuses, image } = window.Konva.stages
      .map((stage) => stage.findOne('.map'))
      .find(Boolean)
      .getAttr('picture')
    return { pin, nexuses, imageWidth: image?.naturalWidth }
  })
