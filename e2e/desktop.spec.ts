import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { openScreen } from './support/screens'

const tour = (app) => app.page.getByRole('region', { name: 'Tour' })

async function goTo(app, typed, found = typed) {
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.field('Command or name').fill(typed)
  await expect(app.page.locator('[role=option][data-highlighted]')).toContainText(found)
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

test('the palette runs commands and finds records, and the native menu holds the same actions', async ({ app }) => {
  await goTo(app, 'Bring a ritual')
  await expect(app.button('Back to the roster')).toBeVisible()
  await goTo(app, 'Amber beads')
  await expect(openScreen(app)).toHaveText('Roster')
  await expect(app.field('Name')).toHaveValue('Amber beads')
  await goTo(app, 'The furnace')
  await expect(app.field('Ward name')).toHaveValue('The furnace')
  await goTo(app, 'Hallowing')
  await expect(app.field('Ritual name')).toHaveValue('Hallowing the Chapel')
  await goTo(app, 'Iron chest')
  await expect(openScreen(app)).toHaveText('Sites')
  await expect(app.field('Name')).toHaveValue('Iron chest')

  await goTo(app, 'New campaign')
  await expect(app.field('Campaign name')).toHaveValue('New campaign')
  await app.chooseInMenu('&File', 'Recent campaigns', 'The Lantern Synod')
  await expect(app.field('Campaign name')).toHaveValue('The Lantern Synod')

  await app.chooseInMenu('&Help', 'Keyboard shortcuts')
  await expect(app.page.getByRole('dialog')).toContainText(/Undo\s*(Ctrl\+|⌘)Z/)
})

test('the window, its screen, its folds and a dismissed guide outlast a restart, and the log has both starts', async ({
  start,
  profile,
}) => {
  let app = await start({ width: 1300, height: 760 })
  await expect(guide(app)).toContainText('1 of 5')
  await guide(app).getByRole('button', { name: 'Next' }).click()
  await expect(openScreen(app)).toHaveText('Wards')
  await app.button('Dismiss the guide').click()
  await app.page.locator('summary', { hasText: 'Maker' }).click()
  const bounds = await app.electron.evaluate(() => globalThis.mainWindow.getBounds())
  await app.electron.close()
  expect(JSON.parse(readFileSync(join(profile, 'window.json'), 'utf8'))).toMatchObject(bounds)

  app = await start({ width: null })
  expect(await app.page.evaluate(() => innerWidth)).toBe(1300)
  await expect(openScreen(app)).toHaveText('Wards')
  await expect(app.page.locator('summary', { hasText: 'Maker' })).toBeVisible()
  await expect(app.page.getByRole('combobox', { name: 'Maker', exact: true })).toBeHidden()
  await expect(guide(app)).toBeHidden()
  await app.chooseInMenu('&Help', 'Take the tour')
  await expect(guide(app)).toContainText('1 of 5')

  expect(readFileSync(join(profile, 'logs/leywright.log'), 'utf8').match(/Leywright \S+, Electron/g)).toHaveLength(2)
})
