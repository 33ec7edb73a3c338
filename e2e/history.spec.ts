import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { dropFile, holdFile, picture, request, snapshotsIn, widthOfImage, withMap } from './support/faults'
import { expect, test } from './support/fixtures'
import { rosterIn } from './support/roster'

const COVEN = {
  characters: [{ id: 'Ann', mage: true, level: 3, ppe: 60, knows: ['Gate'] }, { id: 'Bo' }],
  spells: [{ id: 'Gate', level: 9, cost: 50 }],
  effects: [{ id: 'patina', name: 'Patina' }],
  rituals: [{ id: 'Rite', spell: 'Gate', leader: 'Ann', links: [{ from: 'Bo', to: 'Ann' }] }],
  sites: [
    {
      id: 'Vault',
      things: [{ id: 'Door', kind: 'place' }],
      wards: [{ id: 'Latch', on: 'Door', phrase: 'inflict patina' }],
    },
  ],
}

async function exported(app, path) {
  await app.answerDialogsWith(path)
  await app.page.keyboard.press('ControlOrMeta+e')
  await expect(app.notice).toContainText(`Exported to ${path}`)
  return readFileSync(path, 'utf8')
}

/** Gives a function that says which folder was opened. On Linux only the file manager is a stand-in, and not Electron. */
async function fileManagerOf({ electron }, folder) {
  const note = join(folder, 'opened')
  writeFileSync(note, '')
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\nprintf %s "$1" > '${note}'\n`, { mode: 0o755 })
  await electron.evaluate(
    ({ shell }, [folder, note]) => {
      if (process.platform === 'linux') process.env.PATH = `${folder}:${process.env.PATH}`
      else shell.openPath = async (path) => (process.getBuiltinModule('fs').writeFileSync(note, path), '')
    },
    [folder, note],
  )
  return () => readFileSync(note, 'utf8')
}

async function deleteFromRoster(app, list, name) {
  await app.go(list)
  await rosterIn(app).select(name)
  await app.button('Delete').click()
}

test('what is deleted says where it was used, and comes back by undo or, after a restart, from History', async ({
  start,
  appWith,
  folder,
  profile,
}) => {
  let app = await appWith(COVEN)
  let exports = 0
  const campaign = () => exported(app, join(folder, `${++exports}.leywright`))
  const whole = await campaign()

  await app.go('Symbols')
  await app.page.getByRole('searchbox').fill('Patina')
  await app.page.getByRole('list', { name: 'Effects' }).getByRole('button', { name: 'Patina' }).click()
  await app.button('Delete the effect').click()
  await expect(app.notice).toContainText(/Deleted Patina.*Latch in .*Vault/)
  expect(JSON.parse(await campaign()).effects).toEqual([])
  await app.undo()
  expect(await campaign()).toBe(whole)

  for (const [list, name, uses] of [
    ['People', 'Bo', 'the ritual Rite'],
    ['Spells', 'Gate', 'the person Ann and the ritual Rite'],
  ]) {
    await deleteFromRoster(app, list, name)
    await expect(app.notice).toContainText(`Deleted ${name}, and took it out of ${uses}`)
    expect(await campaign()).not.toContain(`"${name}"`)
    await app.undo()
    await expect(app.notice).toHaveText(new RegExp(`Undone: delete the \\w+ ${name}`))
    expect(await campaign()).toBe(whole)
  }

  await app.redo()
  await expect(app.notice).toHaveText('Redone: delete the spell Gate.')
  await app.go('Rituals')
  await expect(app.notice).toBeHidden({ timeout: 2000 })
  await app.fill({ 'Campaign name': 'Renamed' })
  await app.menu('Campaign', 'Delete campaign')
  await app.electron.close()

  app = await start()
  const opened = await fileManagerOf(app, folder)
  await app.go('History')
  await app.button('Bring back Renamed').click()
  await expect(app.field('Campaign name')).toHaveValue('Renamed')
  await app.go('History')
  await app.page.getByRole('button', { name: 'Before: delete the spell Gate' }).click()
  await expect(app.page.getByRole('list', { name: 'What restoring would do' }).getByRole('listitem')).toHaveText([
    /Changes\s*Campaign\s*Renamed.*name "Renamed" → "Trial"/,
    /Changes\s*Person\s*Ann.*spells known 0 → 1/,
    /Brings back\s*Spell\s*Gate/,
    /Changes\s*Ritual\s*Rite.*spell not set → "Gate"/,
  ])
  await expectAccessible(app, 'a snapshot')
  await app.button('Restore').click()
  expect(await campaign()).toBe(whole)
  await app.undo()
  await expect(app.field('Campaign name')).toHaveValue('Renamed')

  await app.button('Open the backup folder').click()
  await expect.poll(opened).toContain(join(profile, 'Backups'))
  expect(snapshotsIn(await opened()).join()).toContain('restore a snapshot')
  expect(await request(app, 'openBackupFolder', undefined)).toEqual({ value: undefined })

  await app.button('Open as a copy').click()
  await expect(app.field('Campaign name')).toHaveValue('Trial')
  expect(await campaign()).toBe(whole)
})

test('a campaign travels with its images by drop, argument and menu, and a backup is such a file', async ({
  start,
  campaignFile,
  folder,
  profile,
}) => {
  const map = picture(64)
  const first = await start()
  const letGo = await holdFile(first, campaignFile({ ...COVEN, ...withMap(map) }))
  await expect(first.page.getByText('Drop a campaign file to open it')).toBeVisible()
  await letGo()
  await expect(first.field('Campaign name')).toHaveValue('Trial')
  const text = await exported(first, join(folder, 'sent.leywright'))
  expect(JSON.parse(text).images).toEqual(withMap(map).images)

  await dropFile(first, campaignFile({}, 'notes.docx'))
  await expect(first.notice).toContainText('"notes.docx" cannot be used here')
  await first.fill({ 'Ritual name': 'Moved on' })
  await expect(first.notice).toBeHidden()
  await first.undo()
  await first.electron.close()

  // An earlier snapshot may have been taken before the undo.
  const revisionOf = (path) => Number(/Z #(\d+)/.exec(path)[1])
  const [backup] = snapshotsIn(profile)
    .filter((path) => existsSync(join(path, '../images')))
    .sort((a, b) => revisionOf(b) - revisionOf(a))
  expect(JSON.parse(readFileSync(backup, 'utf8')).images).toBeUndefined()
  const elsewhere = await start({ args: [`--user-data-dir=${join(folder, 'elsewhere')}`, backup] })
  await expect(elsewhere.field('Campaign name')).toHaveValue('Trial')
  expect(await widthOfImage(elsewhere, map)).toBe(64)
  expect(await exported(elsewhere, join(folder, 'from backup.leywright'))).toBe(text)

  // Opening never overwrites: the same file again is another campaign.
  await elsewhere.answerDialogsWith(join(folder, 'sent.leywright'))
  await elsewhere.page.keyboard.press('ControlOrMeta+o')
  await expect(elsewhere.field('Campaign name')).toHaveValue('Trial 2')

  await test.step('an image that is nowhere to be found is reported on opening and on export', async () => {
    const missing = 'The image of the map vale cannot be found.'
    await dropFile(elsewhere, campaignFile({ ...COVEN, ...withMap(picture(8)), images: {} }))
    await expect(elsewhere.notice).toHaveText(missing)
    await elsewhere.page.keyboard.press('ControlOrMeta+e')
    await expect(elsewhere.notice).toContainText(`${missing} The rest was exported to`)
  })
})
