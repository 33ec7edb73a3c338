import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { ROOT } from './support/app'
import { expectAccessible } from './support/axe'
import { chartOf, ENERGY, onMap } from './support/rituals'

test('lines drawn on a map cross in a nexus, and the verdict follows the pin', async ({ app }) => {
  await app.choose('Ley map')
  await expect(app.field('Lines 1 and 3')).toBeChecked()
  expect((await chartOf(app)).nexuses.map(({ isSuper }) => isSuper)).toEqual([false, true])
  await app.menu('Map', 'New map')
  await app.fill({ 'Width of the map': '10 miles' })
  await app.drag(await onMap(app, 100, 300), await onMap(app, 900, 300))
  await app.drag(await onMap(app, 500, 80), await onMap(app, 500, 560))
  expect((await chartOf(app)).nexuses).toHaveLength(1)
  await expect(app.stat(ENERGY)).toHaveText('985 / 1,000')

  async function pinHead() {
    const { x, y } = await onMap(app, ...(await chartOf(app)).pin.at)
    return { x, y: y - 16 }
  }
  const above = async (x, y) => ({ ...(await onMap(app, x, y)), y: (await onMap(app, x, y)).y - 16 })
  const zone = async () => (await chartOf(app)).pin.label

  // The leader's 90 points are worth nothing off the line, 1 each on it, 3 at a nexus and 6 at a super-nexus.
  await app.carry(await pinHead(), await above(150, 150))
  await expect(app.stat(ENERGY)).toHaveText('895 / 1,000')
  await expect.poll(zone).toBe('Within 2 miles of a ley line')
  await app.page.mouse.move(...Object.values(await above(500, 300)))
  await expect(app.stat(ENERGY)).toHaveText('1,165 / 1,000')
  await app.page.mouse.move(...Object.values(await above(200, 300)))
  await app.page.mouse.up()
  await expect.poll(zone).toBe('On a ley line')

  await app.carry(await pinHead(), await above(500, 300))
  await app.page.keyboard.press('Escape')
  await app.page.mouse.up()
  await expect.poll(zone).toBe('On a ley line')

  await app.page.mouse.click(...Object.values(await onMap(app, 500, 300)))
  await expect(app.field('Lines 1 and 2')).toBeChecked()
  await app.button('Hold the ritual where lines 1 and 2 cross').click()
  await expect(app.stat(ENERGY)).toHaveText('1,435 / 1,000')
  expect(await zone()).toBe('At a super-nexus')
  await app.button('Line 1').click()
  await expectAccessible(app, 'the ley map')

  await app.choose('Move')
  await app.drag(await onMap(app, 500, 80), await onMap(app, 500, 420))
  await expect(app.page.getByTestId('measured')).toContainText('on a line, no nexus')

  await app.answerDialogsWith(join(ROOT, 'docs/images/ritual.png'))
  await app.button('Image…').click()
  await expect.poll(async () => (await chartOf(app)).imageWidth).toBeGreaterThan(1000)

  await app.button('Type the distances instead').click()
  await app.fill({ 'To a nexus': 0 })
  await expect(app.stat(ENERGY)).toHaveText('1,165 / 1,000')
})
