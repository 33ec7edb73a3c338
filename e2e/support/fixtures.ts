import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { ROOT, startApp } from './app'
import { startDisplay } from './display'
import { Workbench } from './workbench'

export { expect }

export const test = base.extend({
  /** Windows on one display share the pointer, the focus and the clipboard, so each worker has its own. */
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.platform !== 'linux') return use()
      const { name, stop } = await startDisplay()
      Object.assign(process.env, { DISPLAY: name, XDG_SESSION_TYPE: 'x11' })
      delete process.env.WAYLAND_DISPLAY
      await use()
      stop()
    },
    { scope: 'worker', auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'leywright-test-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  },

  async profile({ folder }, use) {
    await use(join(folder, 'profile'))
  },

  /** Writes a campaign file with these fields, and gives its path. */
  async campaignFile({ folder }, use) {
    await use((fields, name = 'campaign.leywright') => {
      writeFileSync(join(folder, name), JSON.stringify({ format: 'leywright', version: 1, name: 'Trial', ...fields }))
      return join(folder, name)
    })
  },

  /** Starts the app, each time on the same profile. An error in any page fails the test. */
  async start({ profile }, use) {
    const errors = []
    const started = []
    await use(async (options) => {
      const app = await startApp(profile, { onError: (error) => errors.push(error), ...options })
      started.push(app.electron)
      return new Workbench(app)
    })
    for (const electron of started) {
      // A test that fails with edits unsaved would otherwise wait for ever at the question about them.
      await electron
        .evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })))
        .catch(() => undefined)
      await electron.close()
    }
    expect(errors).toEqual([])
  },

  /** A first run, so on the sample. */
  async app({ start }, use) {
    await use(await start())
  },

  /** Starts the app on a campaign with these fields. */
  async appWith({ start, campaignFile }, use) {
    await use(async (fields) => {
      const app = await start({ args: [campaignFile(fields)] })
      await expect(app.field('Campaign name')).toHaveValue(fields.name ?? 'Trial')
      return app
    })
  },
})

// Playwright sets this, and Node warns on standard error if the user has set its opposite.
const plainEnv = () => ({ ...process.env, FORCE_COLOR: undefined })

export const leywright = (...args) =>
  new Promise((done) =>
    execFile(process.execPath, [join(ROOT, 'scripts/leywright.mjs'), ...args], { env: plainEnv() }, (error, out, err) =>
      done({ code: error?.code ?? 0, out, err }),
    ),
  )
