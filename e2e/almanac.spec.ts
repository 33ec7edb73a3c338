import { expectAccessible } from './support/axe'
import { expect, leywright, test } from './support/fixtures'
import { ask } from './support/rituals'
import { partOf, verdictOf } from './support/sentences'

// Ann has 100 P.P.E. and 30 ley points. On 8 April 2024, which is 109 P.A. here, Dallas had a total eclipse at noon.
const DALLAS = {
  calendar: { clock: '2024-01-01T15:00Z', yearOffset: 2024 - 109 },
  locations: [{ id: 'Dallas', lat: 32.78, lon: -96.8 }],
  characters: [{ id: 'Ann', mage: true, level: 3, ppe: 100 }],
  spells: [{ id: 'Gate', level: 15, cost: 7000 }],
  rituals: [{ id: 'Rite', spell: 'Gate', leader: 'Ann', place: { nexusFeet: 0 } }],
}

const rowsOf = (app, name) => app.page.getByRole('list', { name }).getByRole('listitem')
const day = (app) => app.page.getByRole('region', { name: 'The day' })
const cell = (app, name) => app.page.getByRole('gridcell', { name })

test('the year and the day show each sky with its yield and rift chance, wherever and whenever', async ({
  appWith,
}) => {
  const app = await appWith(DALLAS)
  await app.go('Almanac')
  await expect(rowsOf(app, 'Events of the year')).toHaveText([
    /19 Mar\s*Equinox.*12\s*30%/,
    /8 Apr\s*Total solar eclipse.*250\s*100%/,
    /20 Jun\s*Solstice.*30\s*70%/,
    /17 Sep\s*Lunar eclipse.*30\s*77%/,
    /22 Sep\s*Equinox/,
    /21 Dec\s*Solstice/,
  ])

  await test.step('a day opens to its skies, and each number to its sum', async () => {
    await cell(app, /^8 Apr/).click()
    const totality = rowsOf(app, 'Skies of the day').filter({ hasText: 'Noon and total solar eclipse' })
    await totality.getByRole('button', { name: 'P.P.E. a ley point: 250' }).click()
    await expect(app.page.getByRole('dialog')).toContainText('Total solar eclipse, ×50')
    await app.page.keyboard.press('Escape')
    await totality.getByRole('button', { name: /^Set the clock/ }).click()
    await expect(app.field('Now')).toHaveValue('8 Apr 109 P.A., 12:41')
    await app.choose('Super-nexus')
    await expect(app.stat('P.P.E. a ley point')).toHaveText('500')
    await app.button('+1 day').click()
    await expect(app.stat('P.P.E. a ley point')).toHaveText('10')
  })

  await test.step('the keys reach a leap day, which another Earth year lacks', async () => {
    await cell(app, /^28 Feb/).click()
    await app.page.keyboard.press('ArrowRight')
    await expect(day(app).getByRole('heading')).toHaveText('29 Feb 109 P.A.')
    await app.fill({ 'Earth year': 2395 })
    await expect(cell(app, /^29 Feb/)).toHaveCount(0)
    await expect(app.field('Now')).toHaveValue('9 Apr 109 P.A., 12:41')
    await app.fill({ Now: '29 Feb 109' })
    await expect(app.page.getByRole('alert')).toHaveText('The year 109 has no such day.')
    await app.fill({ Now: 'June 21, 109 1 pm' })
  })

  await test.step('polar day and night', async () => {
    await app.pick('Show the sky over', 'Svalbard')
    await expect(day(app)).toContainText('The Sun does not set')
    await app.fill({ Latitude: '78 S' })
    await expect(day(app)).toContainText('The Sun does not rise')
    await expect(day(app)).not.toContainText('Dawn')
    await expectAccessible(app, 'a polar night')
  })

  await test.step('a long name for the place leaves the rest of its line in view', async () => {
    await app.fill({ 'Place name': 'Svalbard and beyond '.repeat(7).trim() })
    await expect(app.page.getByRole('region', { name: 'The sky now' })).toContainText('and beyond')
    await expect(app.stat('Rift')).toBeInViewport({ ratio: 1 })
    await app.fill({ 'Place name': 'Svalbard' })
  })

  await test.step('the date line', async () => {
    await app.button('Move the party here').click()
    await app.fill({ Longitude: '179 E' })
    await expect(app.field('Now')).toHaveValue('22 Jun 109 P.A., 07:00')
    await app.fill({ Longitude: '179 W' })
    await expect(app.field('Now')).toHaveValue('21 Jun 109 P.A., 07:00')
  })

  await test.step("another world has only the GM's events", async () => {
    await app.choose('Nexus')
    await app.field("Earth's real sky").uncheck()
    await expect(app.page.getByText('none of your own events falls in this year')).toBeVisible()
    await app.button('Add noon, midnight, dawn and sunset').click()
    await app.button('Add an event on this day').click()
    await app.fill({ 'Event name': 'Red Comet' })
    await app.field('Eclipse').selectOption('Lunar')
    await expectAccessible(app, 'an event being written')
    await app.button('Done').click()
    await expect(rowsOf(app, 'Events of the year')).toHaveText([/21 Jun\s*Red Comet.*50\s*77%/])
    await expect(day(app)).toContainText('Noon and Red Comet')
  })
})

test('picking a best date starts the ritual so that it hits its window', async ({ appWith }) => {
  const app = await appWith(DALLAS)
  await expect(app.stat('P.P.E. / cost')).toHaveText('190 / 7,000')
  await partOf(app, 'When').click()
  await app.button('Best dates').click()
  const dates = rowsOf(app, 'Best dates')
  await expect(dates.first()).toContainText(/8 Apr 109 P.A., 12:17\s*Noon and total solar eclipse.*7,600\s*enough/)
  await expect(dates.nth(1)).toContainText('short')
  await expectAccessible(app, 'best dates')
  await dates
    .first()
    .getByRole('button', { name: /^Begin on/ })
    .click()
  await app.button('Show the ritual').click()
  await partOf(app, 'When').click()
  await expect(app.field('Begins')).toHaveValue('8 Apr 109 P.A., 12:17')
  await expect(app.stat('P.P.E. / cost')).toHaveText('7,600 / 7,000')
  await expect(rowsOf(app, 'Skies of the ritual').nth(1)).toHaveText(/12:40\s*Noon and total solar eclipse/)

  await test.step('begun too soon, only the longer lengths reach it', async () => {
    await app.fill({ Begins: '8 Apr 109 12:00' })
    await expect(app.stat('Success')).toHaveText('50%')
    await ask(app, 'Timeline')
    await expect(app.page.getByText('Its window: Noon and total solar eclipse, rounds 163 to 179.')).toBeVisible()
  })

  await test.step('a total eclipse elsewhere adds its place, as one step of undo', async () => {
    await partOf(app, 'When').click()
    await app.button('Best dates').click()
    await app.choose('Total eclipses on Earth')
    const egypt = dates.filter({ hasText: '2 Aug 112 P.A.' })
    await expect(egypt).toContainText('S of Cairo')
    await expectAccessible(app, 'total eclipses on Earth')
    await egypt.getByRole('button', { name: /^Begin on/ }).click()
    await app.go('Rituals')
    await partOf(app, 'When').click()
    await expect(app.field('Held at')).toHaveValue('Eclipse of 112 P.A.')
    await expect(verdictOf(app)).toContainText('100% chance of a rift')
    await app.undo()
    await expect(app.field('Held at')).toHaveValue('Dallas')
  })

  await test.step('where no date helps, it says why and offers the way out', async () => {
    await ask(app, 'Rules and notes')
    await app.field('Rule set').selectOption('Classic')
    await partOf(app, 'When').click()
    await app.button('Best dates').click()
    await expect(app.problems).toContainText('the classic draw counts only what you enter')
    await app.button('Use the d20 draw (changes a house rule)').click()
    await expect(dates.first()).toContainText('7,600')
  })
})

test('leywright sky lists what is seen from a place, and refuses what it cannot read', async () => {
  const sky = (from, to, ...rest) =>
    leywright('sky', '--lat', '32.78', '--lon=-96.8', '--from', from, '--to', to, ...rest)
  const [json, report, ...refusals] = await Promise.all([
    sky('2024-03-20', '2024-04-08', '--json'),
    sky('2024-04-08', '2024-04-08'),
    sky('0099-01-01', '0100-01-01'),
    sky('2023-02-29', '2023-03-01'),
    sky('2024-02-02', '2024-02-01'),
    sky('2024-01-01', '2024-01-02', '--lat', '91'),
  ])
  expect(JSON.parse(json.out).events.map(({ kind, peak }) => [kind, peak.slice(0, 16)])).toEqual([
    ['equinox', '2024-03-20T03:06'],
    ['total-solar', '2024-04-08T18:42'],
  ])
  expect(report.out).toContain('2024-04-08 18:42  Total solar eclipse')
  expect(refusals.map(({ code, err }) => [code, err])).toEqual(
    [/--from.*Earth years 100 to 9999/, /--from.*2023-02-29/, /--to .* is before --from/, /--lat.*the limit is 90/].map(
      (message) => [1, expect.stringMatching(message)],
    ),
  )
})
