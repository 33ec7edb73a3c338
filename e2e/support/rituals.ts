import { expect } from '@playwright/test'

export const ENERGY = 'P.P.E. / cost'

export const ask = (app, question) => app.button(question).click()
export const region = (app, name) => app.page.getByRole('region', { name, exact: true })

export const outlineRow = (app, name) =>
  app.page.getByRole('list', { name: 'Outline' }).getByRole('button', { name: new RegExp(`^${name}`) })

/** The window position of a round, read from the timeline's own axis. */
export async function onTimeline(app, round) {
  const label = app.page.getByTestId('timeline').getByText(String(round), { exact: true }).first()
  await expect(label).toBeVisible()
  const { x, y, width } = await label.boundingBox()
  return { x: x + width / 2, y: y - 30 }
}
