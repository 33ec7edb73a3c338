// Starting the built app, or the empty one, for a measurement.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, expect } from '@playwright/test'
import { ELECTRON_FLAGS, findElectron } from '../../scripts/runtime/electron.mjs'
import { ROOT, startApp } from '../support/app'
import { Workbench } from '../support/workbench'

export const EMPTY_APP = join(ROOT, 'e2e/bench/empty-app')

const scratch = mkdtempSync(join(tmpdir(), 'leywright-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export const newFolder = () => mkdtempSync(join(scratch, 'run-'))

export function fileOf(contents, name = 'campaign.leywright') {
  const path = join(newFolder(), name)
  writeFileSync(path, typeof contents === 'string' ? contents : JSON.stringify(contents))
  return path
}

export const settled = (app) => expect(app.page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 })

/** With no campaign, it is a first run on the sample. */
export async function withApp(campaign, use) {
  const app = new Workbench(
    await startApp(newFolder(), { args: campaign ? [fileOf(campaign)] : [], width: 1440, height: 900 }),
  )
  try {
    if (campaign) await expect(app.field('Campaign name')).toHaveValue(campaign.name, { timeout: 60_000 })
    await app.stat('Success').filter({ hasText: '%' }).waitFor()
    await settled(app)
    await app.page.waitForTimeout(1500)
    return await use(app)
  } finally {
    await app.electron.close()
  }
}

export async function withEmptyApp(use) {
  const args = [...ELECTRON_FLAGS, EMPTY_APP, `--user-data-dir=${newFolder()}`]
  const electron = await _electron.launch({ executablePath: findElectron(), args })
  try {
    const page = await electron.firstWindow()
    await page.waitForTimeout(1500)
    return await use({ electron, page })
  } finally {
    await electron.close()
  }
}

function processesUnder(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  )
  return [pid, ...children.flatMap(processesUnder)]
}

const sumOver = ({ electron }, file, read) =>
  processesUnder(electron.process().pid).reduce(
    (sum, pid) => sum + read(readFileSync(`/proc/${pid}/${file}`, 'utf8')),
    0,
  )

/** Proportional set size, which counts a shared page once. Linux only. */
export const megabytesOf = (app) =>
  sumOver(app, 'smaps_rollup', (text) => Number(/^Pss: +(\d+)/m.exec(text)?.[1] ?? 0) / 1024)

export const cpuMillisecondsOf = (app) =>
  sumOver(app, 'stat', (text) => {
    const [user, system] = text
      .slice(text.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 13)
    return 10 * (Number(user) + Number(system))
  })
