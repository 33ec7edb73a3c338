// Between runs: a store that is gone, damaged, or from a newer release.
import { cpSync, readFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { contentsOf, filesIn, inStore, kill, overwriteWithJunk, picture, request } from './support/faults'
import { snapshotsIn, widthOfImage, withMap } from './support/faults'
import { expect, test } from './support/fixtures'

// Large enough that IndexedDB keeps each in a file of its own.
const MAP = picture(400)
const prose = (from) => String.fromCharCode(...Array.from({ length: 20_000 }, (_, i) => from + i))
const LONG_RITUAL = { id: 'rite', notes: prose(0x3400), components: prose(0x8400) }

test('campaigns and their images come back from backups, whatever befell the store', async ({
  start,
  appWith,
  profile,
}) => {
  const store = join(profile, 'IndexedDB')
  const damages = {
    deleted: () => rmSync(store, { recursive: true }),
    'overwritten with junk': () => overwriteWithJunk(filesIn(store)),
    'junk in its large values alone': () => overwriteWithJunk(filesIn(store).filter((path) => path.includes('.blob'))),
    'replaced by a file': () => (rmSync(store, { recursive: true }), writeFileSync(store, 'junk')),
  }

  let app = await appWith({ rituals: [LONG_RITUAL], ...withMap(MAP) })
  await app.menu('Campaign', 'New campaign')
  await app.menu('Campaign', 'Delete campaign')

  for (const [damage, inflict] of Object.entries(damages)) {
    await test.step(damage, async () => {
      await app.fill({ 'Ritual name': damage })
      await app.electron.close()
      const backups = contentsOf(snapshotsIn(profile))
      inflict()

      app = await start()
      await expect(app.page.getByRole('alert')).toContainText(/Brought back from backups:.* Trial \(/)
      await expect(app.field('Ritual name')).toHaveValue(damage)
      await app.saved()
      expect(await widthOfImage(app, MAP)).toBe(400)
      const { value: shelf } = await request(app, 'listCampaigns')
      const names = shelf.map(({ name, isDeleted }) => `${name}${isDeleted ? ', deleted' : ''}`)
      expect(names.sort()).toEqual(['New campaign, deleted', 'The Lantern Synod', 'Trial'])
      expect(contentsOf(snapshotsIn(profile))).toEqual(backups)
    })
  }
  expect(filesIn(join(profile, 'Backups')).filter((path) => path.includes('images'))).toHaveLength(1)
})

test("a junked store is recovered at once on Chromium's SQLite backing too", async ({ start, profile }) => {
  const args = ['--enable-features=IdbSqliteBackingStore']
  const first = await start({ args })
  await first.fill({ 'Ritual name': 'Kept' })
  await first.electron.close()
  const store = filesIn(join(profile, 'IndexedDB'))
  expect(readFileSync(store[0], 'latin1')).toMatch(/^SQLite/)
  overwriteWithJunk(store)

  const app = await start({ args })
  await expect(app.field('Ritual name')).toHaveValue('Kept')
  await app.saved()
})

test('an edit that showed "Saved" survives a store whose last write was cut short', async ({ start, profile }) => {
  const first = await start()
  await first.fill({ 'Ritual name': 'Torn' })
  await first.saved()
  await kill(first)
  for (const log of filesIn(join(profile, 'IndexedDB')).filter((path) => /(\.log|-wal)$/.test(path))) {
    truncateSync(log, Math.max(0, statSync(log).size - 20))
  }

  const [second, backups] = [await start(), join(profile, 'Backups')]
  await second.fill({ 'Ritual name': 'Backed up' })
  await second.saved()
  renameSync(backups, `${backups} aside`)
  writeFileSync(backups, 'not a folder')
  await second.fill({ 'Ritual name': 'After the tear' })
  await expect(second.page.getByTestId('save-state')).toHaveText('Not saved')
  await expect(second.page.getByRole('alert').first()).toContainText(/not being saved.*Cannot write/)
  rmSync(backups)
  renameSync(`${backups} aside`, backups)
  await second.saved()
  await kill(second)
  await expect((await start()).field('Ritual name')).toHaveValue('After the tear')
})

test('a campaign that was edited on two computers is kept twice, and the GM is told', async ({
  start,
  profile,
  folder,
}) => {
  const laptop = join(folder, 'laptop')
  const copyBackups = (from, to) => cpSync(join(from, 'Backups'), join(to, 'Backups'), { recursive: true })
  const desk = await start()
  await expect.poll(() => snapshotsIn(profile)).toHaveLength(1)
  copyBackups(profile, laptop)
  await desk.field('Ritual name').clear()
  await desk.field('Ritual name').pressSequentially('Typed at the desk')
  await desk.electron.close()

  const away = await start({ args: [`--user-data-dir=${laptop}`] })
  await away.fill({ 'Ritual name': 'On the laptop' })
  // Backups are made unasked, so a kill costs nothing here.
  await expect.poll(() => snapshotsIn(laptop)).toHaveLength(2)
  await kill(away)
  copyBackups(laptop, profile)

  const app = await start()
  await expect(app.page.getByRole('alert')).toContainText(/both copies are kept.*The Lantern Synod \(other copy\)/)
  await expect(app.field('Ritual name')).toHaveValue('Typed at the desk')
  await app.menu('Campaign', 'The Lantern Synod (other copy)')
  await expect(app.field('Ritual name')).toHaveValue('On the laptop')
})

test('a campaign, a store or a backup from a newer release is refused by name, and left untouched', async ({
  start,
  profile,
}) => {
  const inDatabase = (app, version, work) =>
    inStore(
      app,
      `new Promise((done) => (indexedDB.open('leywright', ${version}).onsuccess = ({ target: { result: database } }) => {
        const campaigns = database.transaction('campaigns', 'readwrite').objectStore('campaigns')
        campaigns.getAll().onsuccess = ({ target: { result: rows } }) => done((${work})(rows, campaigns, database))
        database.close()
      }))`,
    )
  const everything = (app) => inDatabase(app, undefined, '(rows, _, { version }) => ({ rows, version })')
  const refused = async (app, message) => {
    await app.electron.close()
    const next = await start({ shows: 'No campaign is open' })
    await expect(next.page.getByRole('main')).toContainText(message)
    return next
  }

  let app = await start()
  await app.saved()
  await inDatabase(app, undefined, '([row], campaigns) => void campaigns.put({ ...row, version: 3 })')
  const stored = await everything(app)
  app = await refused(app, /The Lantern Synod cannot be opened.*a newer Leywright saved this/)
  expect(await everything(app)).toEqual(stored)

  await inDatabase(app, 20, '() => 0')
  app = await refused(app, `A newer Leywright made the saves in ${profile}`)
  expect(await everything(app)).toEqual({ ...stored, version: 20 })
  await app.electron.close()

  // An older Chromium clears a store that it cannot read, which leaves the newer release's backups.
  rmSync(join(profile, 'IndexedDB'), { recursive: true })
  const [older] = snapshotsIn(profile)
  writeFileSync(older.replace('#1-', '#2-'), readFileSync(older, 'utf8').replace('"version": 2', '"version": 3'))
  const backups = contentsOf(snapshotsIn(profile))
  app = await refused(app, /The Lantern Synod cannot be opened.*#2.*a newer Leywright saved this/)
  await app.button('New campaign').click()
  await app.saved()
  expect(contentsOf(backups.map(([path]) => path))).toEqual(backups)
})
