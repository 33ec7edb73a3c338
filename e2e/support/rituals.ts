import { expect } from '@playwright/test'
import { inPart } from './sentences'

export const ENERGY = 'P.P.E. / cost'

export const setCost = (app, cost) => inPart(app, 'Spell', () => app.fill({ Cost: cost }))

/** Selects someone in the tray, and unfolds his form. */
export async function editSource(app, name) {
  await app.field('Find, or add: cultist x60').fill(name)
  await app.page.keyboard.press('Enter')
  await app.unfold(`Edit ${name}`)
}

/** Opens a pane of the drawer. */
export const ask = (app, pane) =>
  (pane === 'Advice' ? app.page.getByRole('button', { name: /^(Advice|\d+ more ways?)/ }) : app.button(pane)).click()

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
