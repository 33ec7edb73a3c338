import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, leywright, test } from './support/fixtures'
import { ask, editSource, ENERGY, setCost } from './support/rituals'
import { inPart, partOf } from './support/sentences'
import { expectGain, PORTAL } from './support/sample'

test('campaigns are duplicated, renamed, switched, deleted and brought back', async ({ app }) => {
  await app.menu('Campaign', 'Duplicate campaign')
  await expect(app.field('Campaign name')).toHaveValue('The Lantern Synod 2')
  await app.menu('Campaign', 'Rename')
  await expect(app.field('Campaign name')).toBeFocused()
  await app.page.keyboard.type('What if')
  await setCost(app, 900)

  await app.menu('Campaign', 'The Lantern Synod')
  await expectGain(app, 0)
  await app.menu('Campaign', 'Delete campaign')
  await expect(app.field('Campaign name')).toHaveValue('What if')
  await expect(app.stat(ENERGY)).toHaveText(`${PORTAL.gathered} / 900`)
  await app.menu('Campaign', 'Restore The Lantern Synod')
  await expectGain(app, 0)

  await test.step('a replay and a search stay behind, though the next campaign has the same ids', async () => {
    await app.go('People')
    await app.page.getByRole('searchbox').fill('Hesper')
    await app.go('Sites')
    await app.button('Walk-through').click()
    await app.button('Play one run').click()
    await app.menu('Campaign', 'What if')
    await expect(app.field('Campaign name')).toHaveValue('What if')
    await app.go('Sites')
    await expect(app.button('Play one run')).toBeVisible()
    await app.go('People')
    await expect(app.page.getByRole('searchbox')).toHaveValue('')
  })
})

test('rituals are duplicated, renamed, switched and deleted', async ({ app }) => {
  await app.menu('Ritual', 'Duplicate ritual')
  await app.fill({ 'Ritual name': 'At the nexus' })
  await inPart(app, 'Where', () => app.choose('Nexus'))
  await expect(app.stat(ENERGY)).toHaveText('1,165 / 1,000')
  await app.button('The Opening of the Way').click()
  await expectGain(app, 0)
  await app.menu('Ritual', 'Delete ritual')
  await expect(app.field('Ritual name')).toHaveValue('At the nexus')
})

test('deleting someone says where he was used, and undo restores all of it', async ({ app }) => {
  await editSource(app, 'Deacon Tam')
  await app.button('Delete').click()
  await expect(app.notice).toContainText('took it out of the ritual The Opening of the Way')
  await expect(app.stat(ENERGY)).toHaveText('916 / 1,000')
  await app.notice.getByRole('button', { name: 'Undo' }).click()
  await expectGain(app, 0)
})

test('an unknown name in a picker is created on the spot, as one undo step', async ({ app }) => {
  await inPart(app, 'Spell', () => app.pick('Spell', 'Unmaking', 'Add the spell'))
  await expect(app.stat(ENERGY)).toHaveText(`${PORTAL.gathered} / 50`)
  await app.undo()
  await expect(partOf(app, 'Spell')).toHaveText('Dimensional Portal')
  await expect(app.page.getByRole('button', { name: /^Undo/ })).toBeDisabled()
})

test('input that cannot be read gets one message and changes nothing', async ({ app }) => {
  await editSource(app, 'Cultists')
  await app.field('P.P.E. or dice').selectText()
  await app.page.keyboard.type('3D6+banana')
  await expect(app.page.getByRole('alert')).toHaveText(/expected a number or a roll such as 2D6 at "banana"/)
  await expectGain(app, 0)
  await expect(app.page.getByRole('button', { name: /^Undo/ })).toBeDisabled()

  await app.page.keyboard.press('Escape')
  await app.page.getByRole('searchbox').fill('horde x200000')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('alert')).toHaveText(/the limit is 100,000/)
})

test('an exported campaign works on the command line, and a broken file is refused whole', async ({ app, folder }) => {
  const path = join(folder, 'synod.leywright')
  await ask(app, 'Advice')
  await app.button('Let mages refill (changes a house rule)').click()
  await app.answerDialogsWith(path)
  await app.menu('Campaign', 'Export to a file…')
  await expect(app.notice).toContainText('Exported')
  expect(JSON.parse((await leywright('ritual', path, 'portal', '--json')).out)).toMatchObject({
    available: 1001,
    castable: true,
  })

  writeFileSync(path, readFileSync(path, 'utf8').replace('"stored"', '"storred"'))
  await app.menu('Campaign', 'Open a file…')
  await expect(app.notice).toContainText(
    /line \d+: fetishes\[0\].storred is not a known field. Did you mean "stored"\?/,
  )
  await expect(app.field('Campaign name')).toHaveValue('The Lantern Synod')
})

test('the native menu runs the same actions', async ({ app }) => {
  const click = (id) =>
    app.electron.evaluate(({ Menu }, item) => {
      const found = Menu.getApplicationMenu()?.getMenuItemById(item)
      if (found?.enabled) found.click()
      return found?.enabled
    }, id)
  await setCost(app, 5)
  await expect.poll(() => click('undo')).toBe(true)
  await expectGain(app, 0)
})
