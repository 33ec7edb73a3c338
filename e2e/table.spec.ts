import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { AT_NOON, playIn } from './support/play'

const ANN = { id: 'ann', name: 'Ann', mage: true, level: 4, ppe: 50 }
const BO = { id: 'bo', name: 'Bo', ppe: 30 }

test('a death is harvested, eight hours pass, and a new session begins', async ({ appWith }) => {
  const granted = { patron: 'Set', ppe: 0, size: 30 }
  const cy = { id: 'cy', name: 'Cy', ppe: 100, current: 0, granted, activationsUsed: 3 }
  const ward = { id: 'ring', name: 'Ring', phrase: 'protection-from fire', maker: 'ann', on: 'tent' }
  const app = await appWith({
    ...AT_NOON,
    characters: [{ ...ANN, current: 20, leyPointsSpent: 7 }, BO, cy],
    sites: [
      {
        id: 'camp',
        things: [{ id: 'tent', kind: 'place' }],
        wards: [{ ...ward, empoweredAt: AT_NOON.calendar.clock }],
      },
    ],
  })
  const play = playIn(app)
  await app.go('Table')
  await play.press('A death')
  await app.pick('Who dies', 'Bo')
  await app.pick('A death is harvested by', 'Ann')
  await play.press('Record the death')
  await expect(play.told).toContainText('Ann harvests 60 of the 60 P.P.E. released, and holds 80.')
  await expectAccessible(app, 'a death')

  await play.press('Downtime')
  await app.field('What Cy does').selectOption('Meditation')
  await expect(play.row('Recovery', '').locator('.value')).toHaveText(['80 → 50', '0 → 80'])
  await expect(play.row('Still in effect', 'Ring')).toContainText('12:40')
  await play.press('Eight hours pass')
  await expect(play.clock).toHaveText('1 Mar 109 P.A., 20:00')
  await expect(play.told.locator('p')).toHaveText([
    '8 h of sleep, for most.',
    'Time is up: Ring, on tent.',
    'Overcharge lost in sleep: Ann 30.',
    'P.P.E. recovered: Cy 80.',
    'Granted P.P.E. recovered: Cy 30.',
    'Ward activations are renewed for Cy.',
  ])

  await expectAccessible(app, 'after downtime')

  await play.press('Copy the log')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('12:40  Time is up: Ring')
  await app.undo()
  await expect(play.clock).toHaveText('1 Mar 109 P.A., 12:00')
  await expect(play.row('Still in effect', 'Ring')).toBeVisible()

  await expect(play.row('Recovery', 'Ann')).toContainText('7 ley points spent')
  await play.press('New game session')
  await expect(play.log).toContainText('Session 2 begins. Ley points are renewed for Ann.')
  await expect(play.row('Recovery', 'Ann')).not.toContainText('ley points')
})

test('a ritual round by round with real dice, through a quit, a ruin and a restart', async ({ appWith, start }) => {
  const rite = {
    ...{ id: 'rite', name: 'The Rite', spell: 'gate', leader: 'ann' },
    place: { nexusFeet: 0 },
    sky: { season: 'equinox' },
    links: [
      { from: 'bo', to: 'ritual' },
      { from: 'gem', to: 'ritual' },
    ],
    threats: [{ round: 20, chance: 0.25, interrupt: 31 }],
  }
  let app = await appWith({
    characters: [ANN, BO],
    fetishes: [{ id: 'gem', name: 'Gem', capacity: 120, stored: 120 }],
    spells: [{ id: 'gate', name: 'Gate', level: 8, cost: 200 }],
    rituals: [rite],
  })
  let play = playIn(app)
  await app.go('Table')
  await app.choose('I roll real dice')
  await app.pick('Run a ritual', 'The Rite')
  await play.press('10 rounds')
  await play.press('Dodge')
  await play.roll("Ann's Difficult M.E. check", 50)
  await expect(play.standing).toContainText('50 of 200')
  await play.press('Parry')
  await expect(play.standing).toContainText('35 of 200')
  await app.saved()
  await app.electron.close()

  app = await start()
  play = playIn(app)
  await app.go('Table')
  await expect(play.standing).toContainText('Round 10 of 40')
  await expect(play.log).toContainText('15 P.P.E. leaks away, leaving 35.')
  await play.row('Seats', 'Bo').getByRole('button', { name: 'Remove' }).click()
  await expect(play.told).toHaveText('Removed: Bo. The supply goes from 200 to 170.')
  await app.undo()

  await play.press('To the next threat')
  await expectAccessible(app, 'a ritual at a threat')
  await play.press('Roll for it')
  await play.roll('The threat', 25)
  await expect(play.standing).toContainText('Ruined. 60 P.P.E. carries into an immediate restart.')
  await expectAccessible(app, 'a ruined ritual')
  await play.press('Restart')
  await play.press('To the end')
  await play.roll('A rift', 30)
  await expect(play.told).toContainText('P.P.E. paid: Gem 100.')
  await expect(play.told).toContainText('The ley gives 40 P.P.E., for 4 points.')
  await expect(play.told).toContainText('A rift opens')
  await expect(play.standing).toContainText('160 of 200, and 40 from the ley')
  expect(await play.told.evaluate((feed) => feed.scrollHeight - feed.clientHeight)).toBe(0)
  await play.press('Clear the scene')
  await expect(play.row('Recovery', '').locator('.value')).toHaveText(['0 → 40', '0 → 30'])
})

test('a site touch by touch: a ward is empowered, fires and is spent, and undo takes it back', async ({ appWith }) => {
  const vault = {
    ...{ id: 'vault', name: 'Vault' },
    things: [
      { id: 'Door', kind: 'place', at: [30, 0] },
      { id: 'Thief', kind: 'creature' },
    ],
    wards: [{ id: 'Flame', phrase: 'protection-by-infliction fire', maker: 'ann', on: 'Door', state: 'drawn' }],
    steps: [{ by: ['Thief'], touches: 'Door' }],
  }
  const app = await appWith({ characters: [ANN, { ...BO, saveBonus: 2 }], sites: [vault] })
  const play = playIn(app)
  await app.go('Table')
  await app.choose('I roll real dice')
  await app.pick('Run a site', 'Vault')
  await expect(app.page.getByRole('img', { name: 'Plan of Vault' })).toBeVisible()
  await play.press('Empower')
  await expect(play.log).toContainText('Ann empowers Flame for 2 P.P.E., with 19 activations left today.')

  await play.press('Next in the script: Thief touches Door')
  await play.roll('Thief', 14)
  await expect(play.row('Wards', 'Flame')).toContainText('empowered')

  await app.pick('Who touches', 'Bo', 'Bring in Bo')
  await app.pick('What is touched', 'Door')
  await play.press('Touch')
  await play.roll('Bo', 11)
  await play.roll('Flame does', 9)
  await expect(play.row('Wards', 'Flame')).toContainText('spent')
  await expect(play.row('Wounds', 'Bo')).toContainText('1 hit, 9 damage')
  await expectAccessible(app, 'a site in play')
  await app.undo()
  await expect(play.row('Wards', 'Flame')).toContainText('empowered')
  await expect(play.log).not.toContainText('Bo touches Door')
})
