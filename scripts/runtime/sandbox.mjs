// On Linux, Chromium's sandbox needs either user namespaces, which Ubuntu 24.04 withholds, or a helper that runs as root.
import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const SETUID = 0o4000

/**
 * Throws, with the commands that put it right, if Chromium has neither.
 * @param {string} electron The path of the executable.
 */
export function checkSandbox(electron) {
  if (process.platform !== 'linux' || process.getuid?.() === 0) return
  const helper = join(dirname(electron), 'chrome-sandbox')
  const file = statSync(helper, { throwIfNoEntry: false })
  if (!file || (file.uid === 0 && file.mode & SETUID)) return
  if (!spawnSync('unshare', ['--user', '--map-root-user', 'true']).status) return
  throw new Error(
    `This system does not let Electron start its sandbox. Run once: sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  )
}
