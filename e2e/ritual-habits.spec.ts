import { expectAccessible } from './support/axe'
import { circleOf, near, selectedNames, tokenNames } from './support/canvas'
import { expect, test } from './support/fixtures'
import { ENERGY, outlineRow } from './support/rituals'
import { expectGain } from './support/sample'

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
  await app.menu('Ritual', 'Hallowing the Chapel')
  await keyboard.press('ControlOrMeta+v')
  await expect.poll(() => selectedNames(app)).toEqual(['Amber beads 2', 'Sister Oda 2'])

  await app.menu('Ritual', 'New ritual')
  await app.pick('Spell', 'Sanctum')
  await expect(app.field('Ritual name')).toHaveValue('Sanctum')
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
