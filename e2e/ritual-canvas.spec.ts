import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { circleOf, clickOn, near, tokenNames } from './support/canvas'
import { expect, test } from './support/fixtures'
import { readPdf } from './support/pdf'
import { ENERGY, region } from './support/rituals'
import { inPart } from './support/sentences'
import { expectGain, PORTAL } from './support/sample'

/** What Hesper Quill, who is not in the ritual, holds. */
const QUILL = 70

test('people are linked by dragging, from the roster and on the circle', async ({ app }) => {
  await expectGain(app, 0)

  await test.step('to the altar, to the circle, and back to the roster', async () => {
    await app.carry(app.rosterRow('Hesper Quill'), (await circleOf(app)).altar)
    await expect(app.page.locator('.chip')).toHaveText(`Sacrificed, +${2 * QUILL}`)
    await app.page.mouse.up()
    await expectGain(app, 2 * QUILL)
    await app.drag(await app.token('Hesper Quill'), (await circleOf(app)).rim)
    await expectGain(app, QUILL)
    await app.drag(await app.token('Hesper Quill'), app.page.getByRole('list', { name: 'Roster' }))
    await expectGain(app, 0)
    await expect.poll(() => tokenNames(app)).not.toContain('Hesper Quill')
  })

  await test.step('a link that breaks a rule stays, with its reason and a fix', async () => {
    await app.carry(await app.token('Captive scholar'), (await circleOf(app)).rim)
    await expect(app.page.locator('.chip')).toContainText('Captive scholar is not willing.')
    await app.page.mouse.up()
    await expect
      .poll(() => app.token('Captive scholar'))
      .toMatchObject({ arrow: { isBroken: true, fault: 'not willing' } })
    await app.page
      .getByRole('button', { name: /^Mark as willing/ })
      .first()
      .click()
    await expect.poll(() => app.token('Captive scholar')).toMatchObject({ arrow: { isBroken: false } })
  })

  await test.step('of a crowd dropped on a mage, the part that moved is left selected', async () => {
    await app.drag(await app.token('Cultists', '×56'), await app.token('Sister Oda'))
    await expect.poll(() => app.token('Cultists', '×55')).toMatchObject({ arrow: { to: 'circle' } })
    await expect(app.field('Gives to').locator(':checked')).toHaveText('Sister Oda')
    await app.undo()
  })

  await test.step('a crowd that is let go on the leader joins the circle whole', async () => {
    await app.field('Find, or add: cultist x60').fill('pilgrim x20')
    await app.page.keyboard.press('Enter')
    await app.field('Find, or add: cultist x60').fill('pilgrim')
    await app.carry(app.rosterRow('[Pp]ilgrim'), await app.token('Mother Veska'))
    await expect(app.page.locator('.chip')).toHaveText('20 join, +140')
    await app.page.mouse.up()
    await expect
      .poll(async () => (await circleOf(app)).tokens.find(({ mark }) => mark === '×20')?.arrow.to)
      .toBe('circle')
    await app.field('Find, or add: cultist x60').clear()
  })

  await test.step('the roster and the outline make the same links without a drag', async () => {
    await app.button('Add Hesper Quill to the circle').click()
    await expect.poll(() => app.token('Hesper Quill')).toMatchObject({ arrow: { to: 'circle' } })
    await app.button('Outline').click()
    await app.page.getByRole('list', { name: 'Outline' }).getByRole('button', { name: 'Amber beads' }).click()
    await app.field('Gives to').selectOption('The circle')
    await expect.poll(() => app.token('Amber beads')).toMatchObject({ arrow: { to: 'circle' } })
    await app.field('Gives to').blur()
    await app.page.keyboard.press('Delete')
    await expect.poll(() => tokenNames(app)).not.toContain('Amber beads')
  })
})

test('a drag can be cancelled, tidying puts back what is moved, and the picture follows the sentence', async ({
  app,
}) => {
  const { page } = app
  await expectGain(app, 0)
  await app.button('End the tour').click()
  const [before, bram] = [await circleOf(app), await app.token('Warden Bram')]

  const cancels = {
    Escape: () => page.keyboard.press('Escape'),
    "undo's key": () => app.undo(),
    'a lost pointer': () => page.locator('body').dispatchEvent('pointercancel'),
    'a release elsewhere': () => page.locator('body').dispatchEvent('pointermove', { buttons: 0 }),
    'another window': () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  }
  for (const [cause, cancel] of Object.entries(cancels)) {
    await app.carry(bram, before.floor)
    await expect(page.locator('.chip')).toHaveText('Move')
    await cancel()
    await expect(page.locator('.chip'), cause).toBeHidden()
    await page.mouse.up()
    await expect.poll(() => circleOf(app), cause).toEqual(before)
  }

  await app.drag(bram, before.floor)
  await expect.poll(() => app.token('Warden Bram')).toMatchObject({ ...near(before.floor), arrow: bram.arrow })
  await page.keyboard.press('Escape')
  await expect(region(app, 'Details')).toBeHidden()
  const ground = { x: before.floor.x + 120, y: before.floor.y - 30 }
  await app.drag(ground, { x: ground.x + 40, y: ground.y + 25 })
  await expect
    .poll(() => circleOf(app))
    .toMatchObject({ altar: near({ x: before.altar.x + 40, y: before.altar.y + 25 }) })

  await app.button('Tidy the layout').click()
  await expect.poll(() => circleOf(app)).toEqual(before)

  expect(before).toMatchObject({ total: PORTAL.gathered, ley: 'Ley line', sky: undefined })
  await inPart(app, 'Where', () => app.choose('Nexus'))
  await inPart(app, 'When', () => app.field('Season').selectOption('Solstice'))
  await expect.poll(() => circleOf(app)).toMatchObject({ ley: 'Nexus', sky: { season: 'solstice' } })
  await expect(app.stat(ENERGY)).toContainText(`${(await circleOf(app)).total.toLocaleString('en-US')} /`)
})

test('a portrait is dropped or chosen, and goes with the picture to the clipboard, a file and paper', async ({
  app,
  folder,
}) => {
  const { page, electron } = app
  await expectGain(app, 0)
  const photo = join(folder, 'photo.png')
  writeFileSync(photo, await page.screenshot())

  const drop = ({ x, y }, bytes) =>
    page.evaluate(
      ([clientX, clientY, contents]) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([Uint8Array.from(atob(contents), (byte) => byte.charCodeAt(0))], 'photo.png'))
        document.body.dispatchEvent(
          new DragEvent('drop', { dataTransfer, clientX, clientY, bubbles: true, cancelable: true }),
        )
      },
      [x, y, bytes.toString('base64')],
    )
  const expectPortrait = (name, portraitWidth) => expect.poll(() => app.token(name)).toMatchObject({ portraitWidth })

  await drop((await circleOf(app)).floor, readFileSync(photo))
  await expect(app.notice).toContainText('drop it on a token')
  await drop(await app.token('Mother Veska'), Buffer.from('no image'))
  await expect(app.notice).toContainText('cannot be read')
  await drop(await app.token('Mother Veska'), readFileSync(photo))
  await expectPortrait('Mother Veska', 256)

  await clickOn(app, app.token('Amber beads'))
  await app.answerDialogsWith(photo)
  await app.chooseInMenu('&Edit', 'Choose a portrait…')
  await expectPortrait('Amber beads', 256)
  await app.chooseInMenu('&Edit', 'Remove the portrait')
  await expectPortrait('Amber beads', undefined)

  await app.chooseInMenu('&Edit', 'Copy as image')
  await expect(app.notice).toContainText('is copied')
  const copied = await electron.evaluate(async ({ clipboard }) =>
    clipboard.availableFormats ? clipboard.availableFormats() : (await clipboard.read())[0].types,
  )
  expect(copied).toContain('image/png')

  await app.answerDialogsWith(join(folder, 'a.svg'))
  await app.chooseInMenu('&File', 'Export the diagram as SVG…')
  await expect(app.notice).toContainText('a.svg')
  expect(readFileSync(join(folder, 'a.svg'), 'utf8')).toContain('href="data:image/webp;base64,')

  await app.button('Print').click()
  await app.answerDialogsWith(join(folder, 'a.pdf'))
  await app.button('Export PDF…').click()
  await expect(app.notice).toContainText('a.pdf')
  expect((await readPdf(join(folder, 'a.pdf'))).images).toBe(1)
})
