// These work on the sample: 985 of 1,000, with Mother Veska leading and Sister Oda in the circle.
import { expect, test } from './support/fixtures'

const ENERGY = 'P.P.E. / cost'

test('the first run shows a portal a little short, and every figure opens to its sum', async ({ app }) => {
  await expect(app.stat(ENERGY)).toHaveText('985 / 1,000')
  await expect(app.stat('Success')).toHaveText('21.9%')
  await expect(app.page.getByText('These are fan rules')).toBeVisible()

  await app.stat(ENERGY).click()
  const available = app.page.getByRole('region', { name: 'Available' })
  await available.getByRole('button', { name: 'Sister Oda' }).click()
  await expect(available).toContainText(/Stranded, with room for only 48\s*G6 ruling\s*−16/)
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
})

test('a link that breaks a rule stays, with its reason and a fix', async ({ app }) => {
  await expect(app.stat(ENERGY)).toHaveText('985 / 1,000')
  await app.carry(await app.token('Captive scholar'), (await app.scene()).rim)
  await expect(app.page.locator('.chip')).toContainText('Captive scholar is not willing.')
  await app.page.mouse.up()

  await expect(app.problems.first()).toContainText('not willing')
  expect((await app.token('Captive scholar')).arrow).toMatchObject({ isBroken: true, fault: 'not willing', carries: 0 })
  await app.button('Mark as willing').click()
  await expect(app.stat(ENERGY)).toHaveText('996 / 1,000')
})

test('the altar doubles what the victim holds, and a second drag relinks him', async ({ app }) => {
  await app.drag(app.rosterRow('Hesper Quill'), (await app.scene()).altar)
  await expect(app.stat(ENERGY)).toHaveText('1,125 / 1,000')
  await app.drag(await app.token('Hesper Quill'), (await app.scene()).rim)
  await expect(app.stat(ENERGY)).toHaveText('1,055 / 1,000')
  await app.drag(await app.token('Hesper Quill'), app.page.getByRole('list', { name: 'Roster' }))
  await expect(app.stat(ENERGY)).toHaveText('985 / 1,000')
  expect(await app.token('Hesper Quill')).toBeUndefined()
})

test('a crowd gives a mage only the heads that he has slots for', async ({ app }) => {
  await expect(app.stat(ENERGY)).toHaveText('985 / 1,000')
  await app.drag(await app.token('Cultists', '×56'), await app.token('Sister Oda'))
  // Oda is already full, so the head that leaves the circle is stranded behind her.
  await expect(app.stat(ENERGY)).toHaveText('978 / 1,000')
  expect(await app.token('Cultists', '×55')).toBeDefined()
  expect((await app.token('Sister Oda')).mage).toMatchObject({ freeSlots: 0, stranded: 23 })

  await app.fill({ 'Heads on this link': 3 })
  await expect(app.problems.first()).toContainText('only 1 of 60 are left')
})

test('a lowered pledge counts, for the leader too', async ({ app }) => {
  await app.rosterRow('Deacon Tam').click()
  await app.fill({ Pledge: 5 })
  await expect(app.stat(ENERGY)).toHaveText('935 / 1,000')
  // She keeps back 80 of her 180, which leaves her room for 280; 100 + 19 + 9 + 62 fits.
  await app.rosterRow('Mother Veska').click()
  await app.fill({ Pledge: 100 })
  await expect(app.stat(ENERGY)).toHaveText('855 / 1,000')
})

test('the spell, leader, place, sky and rule set each move the verdict', async ({ app }) => {
  await app.choose('Nexus')
  await app.field('Time').selectOption('Sunset')
  await app.field('Season').selectOption('Solstice')
  // 895 gathered, and 90 points at 30 each.
  await expect(app.stat(ENERGY)).toHaveText('3,595 / 1,000')
  await expect(app.stat('Rift')).toHaveText('70%')
  await expect(app.stat('Save')).toHaveText('19')

  await app.field('Rule set').selectOption('Classic')
  await expect(app.stat(ENERGY)).toHaveText('915 / 1,000')
  await expect(app.problems.last()).toContainText('This sky adds no energy')

  await app.pick('Spell', 'Fire Bolt')
  await expect(app.problems.first()).toContainText('a ritual needs level 7 or more')
  await app.field('Ritual only').check()
  await expect(app.page.getByRole('region', { name: 'Verdict' })).toContainText('Can be cast')
  await expect(app.stat('Time')).toHaveText('10 min')

  await app.pick('Leader', 'Deacon Tam')
  await expect(app.stat('Save')).toHaveText('17')
})

test('tokens move, the view pans and zooms, and tidying and fitting put them back', async ({ app }) => {
  await expect(app.stat(ENERGY)).toHaveText('985 / 1,000')
  const before = await app.scene()

  await app.carry(await app.token('Warden Bram'), before.floor)
  await app.page.keyboard.press('Escape')
  await app.page.mouse.up()
  expect(await app.scene()).toEqual(before)

  await app.drag(await app.token('Warden Bram'), before.floor)
  const moved = await app.token('Warden Bram')
  expect(Math.hypot(moved.x - before.floor.x, moved.y - before.floor.y)).toBeLessThan(2)
  expect(moved.arrow.carries).toBe(9)

  const ground = { x: before.floor.x + 120, y: before.floor.y - 30 }
  await app.drag(ground, { x: ground.x + 40, y: ground.y + 25 })
  expect((await app.scene()).altar.x).toBeCloseTo(before.altar.x + 40)
  await app.page.mouse.wheel(0, -300)
  await expect.poll(async () => (await app.scene()).scale).toBeGreaterThan(before.scale)

  await app.button('Tidy the layout').click()
  expect(await app.scene()).toEqual(before)
})

test('the outline makes the same links without a drag', async ({ app }) => {
  await app.button('Add Hesper Quill to the circle').click()
  await expect(app.stat(ENERGY)).toHaveText('1,055 / 1,000')
  await app.choose('Outline')
  await app.page.getByRole('list', { name: 'Outline' }).getByRole('button', { name: 'Amber beads' }).click()
  await app.field('Gives to').selectOption('The circle')
  await expect(app.stat(ENERGY)).toHaveText('1,071 / 1,000')
  await app.field('Gives to').blur()
  await app.page.keyboard.press('Delete')
  await expect(app.stat(ENERGY)).toHaveText('1,031 / 1,000')
})
