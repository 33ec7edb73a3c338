import { expectAccessible } from './support/axe'
import { circleOf, clickOn, near, selectedNames, tokenNames } from './support/canvas'
import { expect, test } from './support/fixtures'
import { ask, ENERGY, outlineRow, region } from './support/rituals'
import { inPart, partOf, verdictOf } from './support/sentences'
import { expectGain, PORTAL } from './support/sample'

test('the picture is the screen, and a ritual goes from nothing to working by what it offers', async ({ start }) => {
  const app = await start({ width: 1440, height: 900 })
  const { page } = app
  const details = region(app, 'Details')
  await app.button('End the tour').click()

  await test.step('the picture has 70% of the window, and the spell is a few tab stops in', async () => {
    await expect(verdictOf(app)).toContainText(
      '15 short on average dice: it works about 1 time in 5. Save 18 · takes 25–55 min',
    )
    const { width, height } = await page.getByRole('main').locator('canvas').first().boundingBox()
    expect((width * height) / (1440 * 900)).toBeGreaterThanOrEqual(0.7)

    await app.field('Ritual name').focus()
    const isThere = () => partOf(app, 'Spell').evaluate((part) => part === document.activeElement)
    for (let presses = 0; presses < 8 && !(await isThere()); presses++) await page.keyboard.press('Tab')
    await expect(partOf(app, 'Spell')).toBeFocused()
  })

  await test.step('a figure opens to its explanation', async () => {
    await app.button('15 short').click()
    await expect(page.getByRole('dialog')).toContainText('The spell costs 1,000 P.P.E., and the ritual gathers 985.')
    await page.keyboard.press('Escape')
  })

  await test.step('a token says what is wasted and mends it, and its card stays under the pointer', async () => {
    const { x, y } = await app.token('Amber beads')
    await page.mouse.click(x, y)
    await expect(details).toContainText('Sister Oda is sent 16 too much to hold.')
    await expectAccessible(app, 'a token')
    const before = await details.getByLabel('Gives to').boundingBox()
    await details.getByRole('button', { name: 'Send Amber beads to the circle +16' }).click()
    await expectGain(app, 16)
    await expect(details).not.toContainText('Send')
    expect(await details.getByLabel('Gives to').boundingBox()).toEqual(before)
  })

  await test.step('the strip asks for the spell and the leader', async () => {
    await app.button('New ritual').click()
    await app.button('Choose the spell').click()
    await page.getByRole('option', { name: /^Sanctum/ }).click()
    await expect(app.field('Ritual name')).toHaveValue('Sanctum')
    await app.button('Choose the leader').click()
    await page.getByRole('option', { name: /^Deacon Tam/ }).click()
    await expect(verdictOf(app)).toContainText('335 short: it never works.')
    await inPart(app, 'Where', () => app.choose('Line').then(() => expectAccessible(app, 'the place')))
    await expect(page.getByRole('main')).toContainText('Deacon Tam casts Sanctum on a ley line, at any hour.')
  })

  await test.step('someone new joins the group, which is dragged in whole', async () => {
    await app.recruit('Novice x4', 'crowd')
    await app.drag(app.button('Add all of Lantern Synod to the circle'), (await circleOf(app)).rim)
    await expect.poll(() => tokenNames(app)).toEqual(expect.arrayContaining(['Novice', 'Hesper Quill', 'Amber beads']))
    await expect(verdictOf(app)).toContainText('to spare: it always works.')
    await app.undo()
    await expect.poll(() => tokenNames(app)).toEqual(['Deacon Tam'])
  })

  await test.step('the keyboard adds a group too', async () => {
    await page.getByRole('searchbox').focus()
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await expect(verdictOf(app)).toContainText('to spare')
  })
})

test('every figure of the verdict opens to its sum, and each part of the setup moves it', async ({ app }) => {
  await expect(app.stat('Success')).toHaveText(PORTAL.success)
  for (const [figure, line] of [
    ['about 1 time in 5', 'Ends short of the cost'],
    ['18', "Mother Veska's Spell Strength"],
    ['25–55 min', 'Mother Veska pulls from 3 people'],
  ]) {
    await app.button(figure).click()
    await expect(app.page.getByRole('dialog')).toContainText(line)
    await app.page.keyboard.press('Escape')
  }

  await clickOn(app, (await circleOf(app)).middle)
  await expect(app.page.getByRole('dialog')).toContainText('the ritual gathers 985')
  await app.page.keyboard.press('Escape')

  // A pledge limits what he gives of his own 55, and not what he passes on.
  await app.rosterRow('Deacon Tam').click()
  await app.fill({ Pledge: 5 })
  await expectGain(app, 5 - 55)

  await ask(app, 'Rules and notes')
  await expect(app.page.getByText('These are fan rules')).toBeVisible()
  await inPart(app, 'Spell', () => app.pick('Spell', 'Fire Bolt'))
  await expect(verdictOf(app)).toContainText('a ritual needs level')
  await inPart(app, 'Spell', () => app.field('Ritual only').check())
  await expect(verdictOf(app)).toContainText(/to spare.*Save 18/)
  await partOf(app, 'Leader').click()
  await app.page
    .getByRole('listbox')
    .getByRole('option', { name: /^Deacon Irel/ })
    .click()
  await expect(verdictOf(app)).toContainText('Save 16')
})

test('tokens are selected by box and by Shift, and then move, relink and copy together', async ({ app }) => {
  const { keyboard, mouse } = app.page
  await expectGain(app, 0)
  const [oda, beads, bram] = [
    await app.token('Sister Oda'),
    await app.token('Amber beads'),
    await app.token('Warden Bram'),
  ]

  await keyboard.down('Shift')
  await app.drag(
    { x: Math.max(oda.x, beads.x) + 35, y: Math.max(oda.y, beads.y) + 30 },
    { x: Math.min(oda.x, beads.x) - 10, y: Math.min(oda.y, beads.y) - 10 },
  )
  await mouse.click(bram.x, bram.y)
  await expect.poll(() => selectedNames(app)).toEqual(['Amber beads', 'Sister Oda', 'Warden Bram'])
  await mouse.click(bram.x, bram.y)
  await keyboard.up('Shift')

  await app.drag(beads, { x: beads.x + 30, y: beads.y + 40 })
  await keyboard.press('Shift+ArrowLeft')
  const { scale } = await circleOf(app)
  await expect.poll(() => app.token('Sister Oda')).toMatchObject(near({ x: oda.x + 30 - 40 * scale, y: oda.y + 40 }))

  await keyboard.press('ControlOrMeta+d')
  await expect.poll(() => selectedNames(app)).toEqual(['Amber beads 2', 'Sister Oda 2'])
  await app.button('Tidy the layout').click()

  // The token pressed is not the one relinked, so both were dragged.
  await app.drag(await app.token('Amber beads 2'), await app.token('Deacon Tam'))
  await expect.poll(async () => (await app.token('Sister Oda 2')).arrow.fault).toBe('no free slot')

  const copy = await app.token('Sister Oda 2')
  await mouse.click(copy.x, copy.y, { button: 'right' })
  await expect(app.page.getByRole('menu')).toBeVisible()
  await keyboard.press('Escape')
  await expect(app.page.getByRole('menu')).toBeHidden()
  await mouse.click(copy.x, copy.y, { button: 'right' })
  await app.page.getByRole('menuitem', { name: 'Cut tokens' }).click()
  await expect.poll(() => tokenNames(app)).not.toContain('Sister Oda 2')
  await app.button('Hallowing the Chapel').click()
  await keyboard.press('ControlOrMeta+v')
  await expect.poll(() => selectedNames(app)).toEqual(['Amber beads 2', 'Sister Oda 2'])
})

test('the outline does all of it by keyboard', async ({ app }) => {
  const { keyboard } = app.page
  await expectGain(app, 0)
  await keyboard.press('ControlOrMeta+f')
  await expect(app.page.getByRole('searchbox', { name: 'Find by name' })).toBeFocused()
  await keyboard.type('deacon')
  await keyboard.press('Enter')
  await expect.poll(() => selectedNames(app)).toEqual(['Deacon Irel', 'Deacon Tam'])
  await expect(outlineRow(app, 'Deacon Tam')).toBeFocused()
  await expectAccessible(app, 'the outline, with two selected')

  await keyboard.press('ArrowDown')
  await expect(outlineRow(app, 'Deacon Irel')).toBeFocused()
  const before = await app.token('Deacon Irel')
  await keyboard.press('Alt+ArrowRight')
  await keyboard.press('Alt+ArrowRight')
  const { scale } = await circleOf(app)
  await expect.poll(() => app.token('Deacon Irel')).toMatchObject(near({ ...before, x: before.x + 16 * scale }))
  await app.undo()
  await expect.poll(() => app.token('Deacon Irel')).toMatchObject(near(before))

  await keyboard.press('Enter')
  await expect(region(app, 'Details')).toBeFocused()
  await keyboard.press('Escape')
  await expect(outlineRow(app, 'Deacon Irel')).toBeFocused()
  await keyboard.press('Space')

  await keyboard.press('Shift+ArrowUp')
  await keyboard.press('u')
  await expect(outlineRow(app, 'Deacon Tam')).toContainText('not linked')
  await keyboard.press('j')
  await expectGain(app, 0)

  await keyboard.press('Shift+F10')
  await expect(app.page.getByRole('menuitem').first()).toBeFocused()
  await keyboard.type('pin')
  await expect(app.page.getByRole('menuitem', { name: 'Pin the link' })).toBeFocused()
  await keyboard.press('Enter')
  await expect(outlineRow(app, 'Deacon Tam').getByRole('img', { name: 'Pinned' })).toBeVisible()

  await keyboard.press('ControlOrMeta+c')
  await keyboard.press('ControlOrMeta+v')
  await expect.poll(() => selectedNames(app)).toEqual(['Deacon Irel 2', 'Deacon Tam 2'])
  await keyboard.press('ControlOrMeta+a')
  await keyboard.press('Delete')
  await expect(app.stat(ENERGY)).toHaveText(/^0 \//)
})
