// What Electron needs from Linux: shared libraries, and a display, real or virtual.
import { execFileSync, spawnSync } from 'node:child_process'

const LIBRARIES = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libgbm.so.1': 'libgbm1',
  'libasound.so.2': 'libasound2',
}
const VIRTUAL_DISPLAY = { 'xvfb-run': 'xvfb', xauth: 'xauth' }

export const SCREEN = '1920x1200x24'

const isLinux = process.platform === 'linux'

export const hasDisplay = !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/**
 * Installs what the command lacks and, unless it is to use the real display, wraps it in a virtual one.
 * @param {[string, ...string[]]} command
 * @param {{ virtual: boolean }} display
 * @returns {[string, ...string[]]}
 */
export function onDisplay(command, { virtual }) {
  installSystemPackages({ virtual })
  return isLinux && virtual
    ? ['xvfb-run', '--auto-servernum', `--server-args=-screen 0 ${SCREEN}`, ...command]
    : command
}

/** @param {{ virtual: boolean }} display */
export function installSystemPackages({ virtual }) {
  if (isLinux) install([...missingLibraries(), ...(virtual ? missingPrograms() : [])])
}

function missingLibraries() {
  // A system without ldconfig cannot be asked; Electron then names what it lacks itself.
  const { stdout: known } = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' })
  return Object.entries(LIBRARIES).flatMap(([library, name]) => (!known || known.includes(library) ? [] : [name]))
}

function missingPrograms() {
  const isInstalled = (/** @type {string} */ program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0
  return Object.entries(VIRTUAL_DISPLAY).flatMap(([program, name]) => (isInstalled(program) ? [] : [name]))
}

/** @param {string[]} packages */
function install(packages) {
  if (packages.length === 0) return
  if (process.getuid?.() !== 0) {
    throw new Error(`Electron needs some system packages. On Debian: sudo apt-get install ${packages.join(' ')}`)
  }
  console.error(`Installing ${packages.join(', ')}...`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  execFileSync('apt-get', ['update', '-qq'], { env, stdio: 'pipe' })
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env, stdio: 'pipe' })
}
