import { circleOf, near, tokenNames } from './support/canvas'
import { expect, test } from './support/fixtures'
import { ENERGY } from './support/rituals'
import { expectGain, PORTAL } from './support/sample'

/** What Hesper Quill, who is not in the ritual, holds. */
const QUILL = 70

test('the first run shows a portal a little short, every figure opens to its sum, and the forms move it', async ({
  app,
}) => {
  await expectGain(app, 0)
  await expect(app.stat('Success')).toHaveText(PORTAL.success)
  await expect(app.page.getByText('These are fan rules')).toBeVisible()

  await app.stat(ENERGY).click()
  const available = app.page.getByRole('region', { name: 'Available' })
  await available.getByRole('button', { name: 'Sister Oda' }).click()
  await expect(available).toContainText(/Stranded, with room for only \d+\s*G6 ruling/)
  await app.page.keyboard.press('Escape')

  for (const [label, line] of [
    ['Success', 'Ends short of the cost'],
    ['Save', "Mother Veska's Spell Strength"],
    ['Time', 'Mother Veska pulls from 3 people'],
    ['Rift', 'Rifts open only at a nexus'],
  ]) {
    await app.stat(label).click()
    await expect(app.page.getByRole('dialog')).toContainText(line)
    await app.page.keyboard.press('Escape')
  }

  async function expectToMove(label, change) {
    await expect(app.page.locator('[aria-busy=true]')).toHaveCount(0)
    const before = await app.stat(label).textContent()
    await change()
    await expect(app.stat(label)).not.toHaveText(before)
  }
  await expectToMove(ENERGY, () => app.choose('Nexus'))
  await app.field('Time').selectOption('Sunset')
  await expectToMove(ENERGY, () => app.field('Season').selectOption('Solstice'))
  await expectToMove(ENERGY, () => app.field('Rule set').selectOption('Classic'))
  await expect(app.problems.last()).toContainText('This sky adds no energy')
  await app.pick('Spell', 'Fire Bolt')
  await expect(app.problems.first()).toContainText('a ritual needs level')
  await app.field('Ritual only').check()
  await expect(app.page.getByRole('region', { name: 'Verdict' })).toContainText('Can be cast')
  await expectToMove('Save', () => app.pick('Leader', 'Deacon Tam'))
  for (const name of ['Deacon Tam', 'Deacon Irel']) {
    await app.rosterRow(name).click()
    await expectToMove(ENERGY, () => app.fill({ Pledge: 1 }))
  }
})

test('people are linked by dragging, from the roster and on the circle', async ({ app }) => {
  await expectGain(app, 0)

  await test.step('to the altar, to the circle, and back to the roster', async () => {
    await app.drag(app.rosterRow('Hesper Quill'), (await circleOf(app)).altar)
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
    await app.button('Mark as willing').click()
    await expect.poll(() => app.token('Captive scholar')).toMatchObject({ arrow: { isBroken: false } })
  })

  await test.step('of a crowd dropped on a mage, the part that moved is left selected', async () => {
    await app.drag(await app.token('Cultists', '×56'), await app.token('Sister Oda'))
    await expect.poll(() => app.token('Cultists', '×55')).toMatchObject({ arrow: { to: 'circle' } })
    await expect(app.field('Gives to').locator(':checked')).toHaveText('Sister Oda')
    await app.fill({ 'Heads on this link': 3 })
    await expect(app.problems.first()).toContainText('are left')
  })

  await test.step('the roster and the outline make the same links without a drag', async () => {
    await app.button('Add Hesper Quill to the circle').click()
    await expect.poll(() => app.token('Hesper Quill')).toMatchObject({ arrow: { to: 'circle' } })
    await app.choose('Outline')
    await app.page.getByRole('list', { name: 'Outline' }).getByRole('button', { name: 'Amber beads' }).click()
    await app.field('Gives to').selectOption('The circle')
    await expect.poll(() => app.token('Amber beads')).toMatchObject({ arrow: { to: 'circle' } })
    await app.field('Gives to').blur()
    await app.page.keyboard.press('Delete')
    await expect.poll(() => tokenNames(app)).not.toContain('Amber beads')
  })
})

test('a drag can be cancelled, and what is moved or panned is put back by tidying', async ({ app }) => {
  const { page } = app
  await expectGain(app, 0)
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
  const ground = { x: before.floor.x + 120, y: before.floor.y - 30 }
  await app.drag(ground, { x: ground.x + 40, y: ground.y + 25 })
  await expect
    .poll(() => circleOf(app))
    .toMatchObject({ altar: near({ x: before.altar.x + 40, y: before.altar.y + 25 }) })

  await app.button('Tidy the layout').click()
  await expect.poll(() => circleOf(app)).toEqual(before)
})
