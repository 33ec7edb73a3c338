// While the app runs: closing, a full disk, crashes and a second start.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ELECTRON_FLAGS, findElectron } from '../scripts/runtime/electron.mjs'
import { ROOT } from './support/app'
import { expectAccessible } from './support/axe'
import { allowWrites, crash, inStore, inWindow, kill, refuseWrites, snapshotsIn } from './support/faults'
import { expect, test } from './support/fixtures'
import { ENERGY, setCost } from './support/rituals'
import { PORTAL } from './support/sample'

const closeWindow = ({ electron }) => electron.evaluate(() => globalThis.mainWindow.close())
const shownIn = (app) =>
  inWindow(
    app,
    `[document.body.innerText, ...[...document.querySelectorAll('input')].map(({ value }) => value)].join()`,
  )

test('a keystroke that the window has yet to deal with when it is closed is kept', async ({ start }) => {
  const first = await start()
  await first.field('Ritual name').fill('Last word')
  const closed = once(first.electron.process(), 'exit')
  await first.electron.evaluate(() => {
    const window = globalThis.mainWindow
    void window.webContents.executeJavaScript('for (const until = Date.now() + 300; Date.now() < until; );')
    window.webContents.sendInputEvent({ type: 'char', keyCode: 's' })
    window.close()
  })
  await closed
  await expect((await start()).field('Ritual name')).toHaveValue('Last words')
})

test('with no room for the store or the backups, work is held and can be exported until there is', async ({
  start,
  folder,
  profile,
}) => {
  const app = await start()
  const [warning, backups] = [app.page.getByRole('alert'), join(profile, 'Backups')]
  await expect.poll(() => snapshotsIn(profile)).toHaveLength(1)

  await test.step('the backup folder alone', async () => {
    renameSync(backups, `${backups} aside`)
    writeFileSync(backups, 'not a folder')
    await app.menu('Ritual', 'Duplicate ritual')
    await app.menu('Ritual', 'Delete ritual')
    await expect(warning).toContainText('Backups are not being made')
    await app.saved()
  })

  await test.step('the store too', async () => {
    await refuseWrites(app)
    await app.fill({ 'Ritual name': 'Held' })
    await setCost(app, 700)
    await expect(warning).toContainText(/not being saved.*The disk is full/)
    await expectAccessible(app, 'the warning')
    await app.menu('Campaign', 'New campaign')
    await app.menu('Campaign', 'The Lantern Synod')
    await expect(app.field('Ritual name')).toHaveValue('Held')
    await app.answerDialogsWith(join(folder, 'rescued.leywright'))
    await warning.getByRole('button', { name: 'Export' }).click()
    await expect(app.notice).toContainText('Exported')
    expect(JSON.parse(readFileSync(join(folder, 'rescued.leywright'), 'utf8')).rituals[0].name).toBe('Held')
  })

  await test.step('closing asks first', async () => {
    const asked = app.electron.evaluate(
      ({ dialog }) =>
        new Promise((done) => (dialog.showMessageBox = async (_, { message }) => (done(message), { response: 0 }))),
    )
    await closeWindow(app)
    expect(await asked).toBe('Your latest edits are not saved.')
  })

  await allowWrites(app)
  rmSync(backups)
  renameSync(`${backups} aside`, backups)
  await app.saved()
  await expect(warning).toBeHidden()
  expect(snapshotsIn(profile).join()).toContain('before delete the ritual')
  await kill(app)

  const again = await start()
  await expect(again.field('Ritual name')).toHaveValue('Held')
  await expect(again.stat(ENERGY)).toContainText('/ 700')
  await expect(again.page.getByRole('alert')).toBeHidden()

  await test.step('edits that only the backups could take are there at the next start', async () => {
    await refuseWrites(again)
    await setCost(again, 800)
    await again.electron.close()
    await expect((await start()).stat(ENERGY)).toContainText('/ 800')
  })
})

test('the worker, the store and the window each restart with the work intact', async ({ start }) => {
  const app = await start({ onError: () => undefined })

  await test.step('a worker, in the middle of a job', async () => {
    await expect(app.stat(ENERGY)).toContainText(String(PORTAL.gathered))
    const workers = app.page.workers()
    expect(workers).not.toEqual([])
    for (const worker of workers) {
      await worker.evaluate(() => {
        self.postMessage = () => undefined
        addEventListener('message', () => {
          throw new Error('Crashed.')
        })
      })
    }
    await setCost(app, 700)
    await expect(app.stat(ENERGY)).toContainText('700')
    await expect(app.page.locator('[aria-busy=true]')).toHaveCount(0)
  })

  await test.step('the store, in the middle of a write', async () => {
    await app.saved()
    await inStore(app, 'IDBObjectStore.prototype.put = () => { for (;;); }; 0')
    await app.fill({ 'Ritual name': 'Twice written' })
    await expect(app.page.getByTestId('save-state')).toHaveText('Saving')
    await crash(app, 'store.html')
    await app.saved()
  })

  await test.step('the store, wiped under a running app', async () => {
    await app.electron.evaluate(({ session }) => session.defaultSession.clearStorageData({ storages: ['indexdb'] }))
    await app.fill({ 'Campaign name': 'Whole again' })
    await app.saved()
    const spellsStored = `new Promise((done) => (indexedDB.open('leywright').onsuccess = ({ target }) => {
      target.result.transaction('records').objectStore('records').getAll().onsuccess = ({ target }) =>
        done(target.result.some(({ list }) => list === 'spells'))
    }))`
    expect(await inStore(app, spellsStored)).toBe(true)
  })

  await test.step('the window, while the disk is full', async () => {
    await refuseWrites(app)
    await app.fill({ 'Ritual name': 'Only in memory' })
    await expect(app.page.getByRole('alert')).toContainText('not being saved')
    await crash(app, 'index.html')
    await expect.poll(() => shownIn(app)).toMatch(/not being saved.*was restarted.*Whole again.*Only in memory/s)
  })

  await test.step('a window that keeps crashing opens no campaign by itself', async () => {
    await crash(app, 'index.html')
    await expect.poll(() => shownIn(app)).toContain('was restarted')
    await crash(app, 'index.html')
    await expect.poll(() => shownIn(app)).toMatch(/keeps stopping.*Open Whole again/s)
  })
})

test('a second start brings the first window forward, and gives it the file', async ({
  app,
  folder,
  profile,
  campaignFile,
}) => {
  campaignFile({ name: 'Handed over' }, 'second start.LEYWRIGHT')
  campaignFile({ characters: 7 }, 'bad.leywright')
  const firstWindow = await app.electron.browserWindow(app.page)
  await firstWindow.evaluate((window) => window.hide())

  const args = [...ELECTRON_FLAGS, ROOT, `--user-data-dir=${profile}`, 'bad.leywright', 'second start.LEYWRIGHT']
  await promisify(execFile)(findElectron(), args, { cwd: folder })
  await expect(app.field('Campaign name')).toHaveValue('Handed over')
  await expect(app.notice).toContainText('bad.leywright: line 1: characters must be a list')
  expect(await firstWindow.evaluate((window) => window.isVisible())).toBe(true)
})
