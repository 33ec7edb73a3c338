import { expect, test } from './support/fixtures'
import { selectedNames } from './support/canvas'
import { ENERGY } from './support/rituals'

const RAVEN = {
  characters: [
    { id: 'raven', name: 'Raven', mage: true, level: 6, ppe: 50, trueName: 'Corvin Ash' },
    { id: 'ann', name: 'Ann', ppe: 9, trueName: 'Ann Rook' },
  ],
  spells: [{ id: 'gate', level: 10, cost: 100 }],
  rituals: [{ id: 'rite', spell: 'gate', leader: 'raven', links: [{ from: 'ann', to: 'raven' }] }],
}

test('tokens go by the system clipboard, and never as text', async ({ appWith }) => {
  const app = await appWith(RAVEN)
  const { page, electron } = app
  async function click(name, button = 'left') {
    const { x, y } = await app.token(name)
    await page.mouse.click(x, y, { button })
  }
  const expectPasted = (name) => expect.poll(() => selectedNames(app)).toEqual([name])
  /** What the Edit menu's own Copy and Paste do. */
  const command = (name) => electron.evaluate((_, each) => globalThis.mainWindow.webContents[each](), name)
  await expect(app.stat(ENERGY)).toHaveText('59 / 100')

  await test.step('with none copied, pasting says so', async () => {
    await electron.evaluate(({ clipboard }) => clipboard.clear())
    await page.keyboard.press('ControlOrMeta+v')
    await expect(app.notice).toContainText('There are no tokens on the clipboard')
  })

  await test.step('they outlive the page, and no other program can paste them', async () => {
    await electron.evaluate(({ clipboard }) => clipboard.writeText('Hello'))
    await click('Ann')
    await page.keyboard.press('ControlOrMeta+c')
    await expect.poll(() => electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('')
    await page.reload()
    await expect(app.stat(ENERGY)).toHaveText('59 / 100')
    await page.keyboard.press('ControlOrMeta+v')
    await expectPasted('Ann 2')
  })

  await test.step('each menu pastes them, even while a field has the focus', async () => {
    await click('Ann', 'right')
    await page.getByRole('menuitem', { name: 'Paste tokens' }).click()
    await expectPasted('Ann 3')
    await command('paste')
    await expectPasted('Ann 4')
    await app.field('Campaign name').focus()
    await app.chooseInMenu('&Edit', 'Paste tokens')
    await expectPasted('Ann 5')
    await expect(app.field('Campaign name')).toHaveValue('Trial')
  })

  await test.step('the Edit menu’s own Copy takes the tokens', async () => {
    await click('Raven')
    await command('copy')
    await app.chooseInMenu('&Edit', 'Select all tokens')
    await expect.poll(() => selectedNames(app)).toHaveLength(6)
    await page.keyboard.press('ControlOrMeta+v')
    await expectPasted('Raven 2')
  })

  await test.step('a clipping that cannot be read says why', async () => {
    await page.evaluate(() => {
      function plant(event) {
        event.clipboardData.setData('application/x-leywright-tokens', '{"format": "leywright", "version": 999}')
        event.preventDefault()
        event.stopImmediatePropagation()
      }
      addEventListener('copy', plant, { once: true, capture: true })
      document.execCommand('copy')
    })
    await page.keyboard.press('ControlOrMeta+v')
    await expect(app.notice).toContainText(/The tokens on the clipboard cannot be pasted: .*a newer Leywright/)
  })
})
