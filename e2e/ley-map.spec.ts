import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { ROOT } from './support/app'
import { expectAccessible } from './support/axe'
import { clickOn, mapOf, onMap } from './support/canvas'
import { expectGain } from './support/sample'

/** The sample is on a line, where each of the leader's points is worth 1. At a nexus it is worth 3. */
const POINTS = 90

test('lines drawn on a map cross in a nexus, and the verdict follows the pin', async ({ app }) => {
  await app.choose('Ley map')
  await expect(app.field('Lines 1 and 3')).toBeChecked()
  await expect.poll(() => mapOf(app)).toMatchObject({ nexuses: [{ isSuper: false }, { isSuper: true }] })
  await app.menu('Map', 'New map')
  await app.fill({ 'Width of the map': '10 miles' })
  await app.drag(await onMap(app, 100, 300), await onMap(app, 900, 300))
  await app.drag(await onMap(app, 500, 80), await onMap(app, 500, 560))
  await expect.poll(async () => (await mapOf(app)).nexuses).toHaveLength(1)
  await expectGain(app, 0)

  async function pinHead() {
    const { x, y } = await onMap(app, ...(await mapOf(app)).pin.at)
    return { x, y: y - 16 }
  }
  const above = async (x, y) => ({ ...(await onMap(app, x, y)), y: (await onMap(app, x, y)).y - 16 })
  const zone = async () => (await mapOf(app)).pin.label

  await app.carry(await pinHead(), await above(150, 150))
  await expectGain(app, -POINTS)
  await expect.poll(zone).toBe('Within 2 miles of a ley line')
  await app.page.mouse.move(...Object.values(await above(500, 300)))
  await expectGain(app, 2 * POINTS)
  await app.page.mouse.move(...Object.values(await above(200, 300)))
  await app.page.mouse.up()
  await expect.poll(zone).toBe('On a ley line')

  await app.carry(await pinHead(), await above(500, 300))
  await expect.poll(zone).toBe('At a nexus')
  await app.page.keyboard.press('Escape')
  await app.page.mouse.up()
  await expect.poll(zone).toBe('On a ley line')

  await test.step('a drag is one undo step, and an undo from the menu cancels the next', async () => {
    await app.carry(await pinHead(), await above(500, 300))
    await app.chooseInMenu('&Edit', 'Undo')
    await expect.poll(zone).toBe('Drag me into place')
    await app.page.mouse.up()
    await app.redo()
    await expect.poll(zone).toBe('On a ley line')
  })

  await test.step('what a drag shows is not saved, even if the window is lost in the middle of it', async () => {
    await app.carry(await pinHead(), await above(500, 300))
    await expect.poll(zone).toBe('At a nexus')
    await app.saved()
    await app.page.reload()
    await app.page.mouse.up()
    await expect.poll(zone).toBe('On a ley line')
  })

  await clickOn(app, onMap(app, 500, 300))
  await expect(app.field('Lines 1 and 2')).toBeChecked()
  await app.button('Hold the ritual where lines 1 and 2 cross').click()
  await expect.poll(zone).toBe('At a super-nexus')
  await app.button('Line 1').click()
  await expectAccessible(app, 'the ley map')

  await app.choose('Move')
  await app.drag(await onMap(app, 500, 80), await onMap(app, 500, 420))
  await expect(app.page.getByTestId('measured')).toContainText('on a line, no nexus')

  await app.answerDialogsWith(join(ROOT, 'docs/images/ritual.png'))
  await app.button('Image…').click()
  await expect.poll(async () => (await mapOf(app)).imageWidth).toBeGreaterThan(1000)

  await app.button('Type the distances instead').click()
  await app.fill({ 'To a nexus': 0 })
  await expectGain(app, 2 * POINTS)
})
