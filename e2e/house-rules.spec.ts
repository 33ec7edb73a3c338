import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'

test('house rules are marked, counted, reset, shared, and shown in feet or metres', async ({ appWith, folder }) => {
  const app = await appWith({
    characters: [{ id: 'Ann', mage: true, level: 3, ppe: 100 }],
    spells: [{ id: 'Gate', level: 10, cost: 100 }],
    rituals: [{ id: 'Rite', spell: 'Gate', leader: 'Ann', rules: { overcharge: 3 }, place: { lineFeet: 1000 } }],
  })
  const settings = app.page.getByRole('group', { name: /^Setting:/ })
  const setting = (label) => app.page.getByRole('group', { name: `Setting: ${label}`, exact: true })
  const [verdict, rules] = [app.page.getByRole('status', { name: 'Verdict' }), app.page.getByRole('article')]
  const file = join(folder, 'rules.json')

  await test.step('a change is marked, and reaches the verdict', async () => {
    await app.go('Rules')
    await expect(setting('Ritual save bonus')).toContainText(/Added to the leader's Spell Strength.*\(R3, classic\)/)
    await app.fill({ 'Ritual save bonus': 6, 'Ward save': 14, 'Solstice: extra P.P.E.': 100 })
    await app.field('Ley draw').selectOption('Classic')
    await expect(setting('Ritual save bonus')).toContainText('Changed from 4.')
    await expect(setting('Ward save')).not.toContainText('Changed')
    await app.fill({ 'Leak at an interruption, %': 101 })
    await expect(setting('Leak at an interruption, %').getByRole('alert')).toContainText('the limit is 100')
    await expectAccessible(app, 'changed and refused settings')
    await app.go('Rituals')
    await expect(verdict).toContainText('Save 18')
  })

  await test.step('a figure opens to its rule, whose setting is changed there, and its words open too', async () => {
    await verdict.getByRole('button', { name: /18$/ }).press('Enter')
    const explanation = app.page.getByRole('dialog').first()
    await expect(explanation).toContainText('Spell Strength plus 6')
    await app.fill({ 'Ritual save bonus': 7 })
    await expect(verdict).toContainText('Save 19')
    await expect(explanation).toContainText('Spell Strength plus 7')
    await app.fill({ 'Ritual save bonus': 6 })
    await explanation.locator('[data-explains]').first().click()
    await expect(app.page.getByRole('dialog')).toHaveCount(2)
    await expectAccessible(app, 'an explanation')
    await app.page.keyboard.press('Escape')
    await app.button('Show in Rules').click()
    await expect(rules).toHaveText([/^Ritual save/])
  })

  await test.step('a setting that the ritual has for itself is changed for the ritual', async () => {
    await app.go('Rituals')
    await verdict.getByRole('button', { name: /enough/ }).click()
    await app.unfold('Pledge and room')
    await expect(app.page.getByRole('dialog')).toContainText(/hold 3 times.*this ritual only\s*Overcharge/)
    await app.fill({ Overcharge: 4 })
    await app.page.keyboard.press('Escape')
    await app.go('Rules')
    await app.field('Find a rule').fill('G6')
    await expect(rules).toContainText('hold 2 times')
  })

  await test.step('the palette finds a rule that has no setting', async () => {
    await app.button('Go to anything').click()
    await app.field('Command or name').fill('t7')
    await app.page.keyboard.press('Enter')
    await expect(rules).toHaveText([/^Blunders/])
  })

  await test.step('settings can be found, and reset one by one', async () => {
    await app.go('Rules')
    await app.field('Find a rule').fill('R7')
    await expect(settings).toHaveCount(2)
    await app.field('Find a rule').fill('')
    await app.field('Only my house rules').check()
    await expect(settings).toHaveText([/^Ley draw/, /^Ritual save bonus/])
    await app.button('Reset Ley draw').click()
    await expect(app.page.getByText('With 2 settings of your own.')).toBeVisible()
    await app.field('Only my house rules').uncheck()
  })

  await test.step('a set goes out to a file and comes back, and a bad one changes nothing', async () => {
    await app.choose('Metres')
    await app.answerDialogsWith(file)
    await app.button('Export house rules…').click()
    await expect(app.notice).toContainText('Exported')
    expect(JSON.parse(readFileSync(file, 'utf8')).rules).toEqual({
      ritualSaveBonus: 6,
      wardSave: 14,
      skyTable: { solstice: { ppe: 100, riftChance: 0 } },
    })
    await app.button('Reset all').click()
    await expect(app.field('Ritual save bonus')).toHaveValue('')
    await app.button('Import house rules…').click()
    await expect(app.notice).toContainText('The rules are now Blended, with 2 house rules.')

    writeFileSync(file, '{ "format": "leywright-rules", "version": 1,\n"rules": { "overcharg": 3 } }')
    await app.button('Import house rules…').click()
    await expect(app.notice).toContainText('line 2: rules.overcharg is not a known field')
    await expect(app.field('Ritual save bonus')).toHaveValue('6')
  })

  await test.step('metres are shown, and any unit can be typed', async () => {
    await app.fill({ 'Radius a level': '20 ft' })
    await expect(app.field('Radius a level')).toHaveValue('6.0960 m')
    await app.go('Rituals')
    await app.button('Where: 304.8 m from a ley line').click()
    await expect(app.page.getByLabel(/to a line/i)).toHaveValue('304.8 m')
    await expect(app.page.getByText('within 3.22 km of a ley line')).toBeVisible()
  })
})
