import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { hasDisplay, onDisplay } from './display.mjs'
import { ELECTRON_FLAGS, findElectron } from './electron.mjs'

const APP = join(import.meta.dirname, '../..')

/**
 * Runs the built app to its end.
 * @param {string[]} args
 * @param {{ unseen: boolean }} options An unseen run shows no window, so a virtual display will do.
 * @returns {number} Its exit code.
 */
export function launch(args, { unseen }) {
  if (!unseen && !hasDisplay) throw new Error('There is no display to open the window on. See "leywright --help".')
  const [program, ...rest] = onDisplay([findElectron(), ...ELECTRON_FLAGS, APP, ...args], { virtual: !hasDisplay })
  // Some editors set this in their terminals, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const { status, error } = spawnSync(program, rest, { env, stdio: unseen ? 'ignore' : 'inherit' })
  if (error) throw error
  return status ?? 1
}
