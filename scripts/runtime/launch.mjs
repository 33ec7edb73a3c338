import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { hasDisplay, onDisplay } from './display.mjs'
import { ELECTRON_FLAGS, findElectron } from './electron.mjs'
import { checkSandbox } from './sandbox.mjs'

const APP = join(import.meta.dirname, '../..')

/**
 * Runs the built app to its end.
 * @param {string[]} args
 * @param {{ unseen: boolean }} options An unseen run shows no window, so a virtual display will do.
 * @returns {Promise<number>} Its exit code.
 */
export async function launch(args, { unseen }) {
  if (!unseen && !hasDisplay) throw new Error('There is no display to open the window on. See "leywright --help".')
  const electron = findElectron()
  const [program, ...rest] = onDisplay([electron, ...ELECTRON_FLAGS, APP, ...args], { virtual: !hasDisplay })
  // Some editors set this in their terminals, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const [code] = await once(spawn(program, rest, { env, stdio: unseen ? 'ignore' : 'inherit' }), 'exit')
  // The app's own codes are 0 and 1.
  if (code !== 0 && code !== 1) checkSandbox(electron)
  return code ?? 1
}
