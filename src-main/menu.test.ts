import { afterEach, expect, test, vi } from 'vitest'

const built = vi.hoisted(() => vi.fn())
vi.mock('electron', () => ({ Menu: { buildFromTemplate: built, setApplicationMenu() {} } }))
vi.mock('./log', () => ({}))
afterEach(() => vi.restoreAllMocks())

test.each([
  ['darwin', ['CmdOrCtrl+N', undefined, undefined]],
  ['win32', ['CmdOrCtrl+N', 'CmdOrCtrl+C', 'F']],
])('on %s the menu takes no key from a text field', async (platform, shown) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform)
  vi.resetModules()
  const { showMenu } = await import('./menu')
  const keys = [{ accelerator: 'CmdOrCtrl+N' }, { accelerator: 'CmdOrCtrl+C', isForCanvas: true }, { accelerator: 'F' }]
  showMenu(keys.map((each, id) => ({ ...each, id, menu: 'Edit', group: '', label: '', isEnabled: true })))

  const { submenu } = built.mock.lastCall[0].find(({ label }) => label === '&Edit')
  expect(submenu.slice(0, 3).map(({ accelerator }) => accelerator)).toEqual(shown)
  expect(
    submenu.filter(({ accelerator, registerAccelerator }) => accelerator && registerAccelerator !== false),
  ).toEqual([])
})
