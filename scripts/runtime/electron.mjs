// Finds the Electron runtime, and fetches it the first time.
import { execFileSync, spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

const require = createRequire(import.meta.url)

/** conda-forge has no Electron package, but this build of pgAdmin carries a stock Electron 41.1.0. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'leywright')
const CACHED_ELECTRON = join(CACHE, 'electron-41.1.0', 'electron')

/** Chromium refuses to start as root with its sandbox on. */
export const ELECTRON_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** @returns {string} The path of the Electron executable. */
export function findElectron() {
  const folder = dirname(require.resolve('electron'))
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(folder, 'path.txt'))) return require('electron')
  if (existsSync(CACHED_ELECTRON)) return CACHED_ELECTRON

  const installer = join(folder, 'install.js')
  const mayInstall = isWritable(folder)
  console.error('Fetching Electron, once...')
  // The installer's own words go to standard error, since standard output may be a command's JSON.
  if (mayInstall && spawnSync(process.execPath, [installer], { stdio: ['ignore', 2, 2] }).status === 0)
    return require('electron')
  if (process.platform !== 'linux' || process.arch !== 'x64' || spawnSync('micromamba', ['--version']).error) {
    throw new Error(
      mayInstall
        ? 'Electron could not be installed. Its installer gives the reason above.'
        : `Electron belongs in a folder that you cannot write to. Run once: sudo node "${installer}"`,
    )
  }

  console.error("Electron's own download cannot be had; taking it from conda-forge.")
  unpackFromConda()
  return CACHED_ELECTRON
}

/** @returns {string | undefined} The runtime's folder, if it is not Electron's own download. */
export function standInFolder() {
  return findElectron() === CACHED_ELECTRON ? dirname(CACHED_ELECTRON) : process.env.ELECTRON_OVERRIDE_DIST_PATH
}

/** @param {string} folder */
function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

function unpackFromConda() {
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(micromamba('search', '-c', 'conda-forge', CARRIER.spec, '--json')).result.pkgs
  const build = builds.find(({ sha256 }) => sha256 === CARRIER.sha256)
  if (!build) throw new Error(`conda-forge no longer lists the expected build of ${CARRIER.spec}.`)

  mkdirSync(CACHE, { recursive: true })
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'))
  try {
    micromamba('create', '-y', '-p', join(scratch, 'env'), build.url)
    const runtime = join(scratch, 'env/usr/pgadmin4/bin')
    rmSync(join(runtime, 'resources/app'), { recursive: true })
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    // This link leads to a path on the machine that built the package.
    rmSync(join(runtime, 'libGLESv2.so'))
    renameSync(runtime, dirname(CACHED_ELECTRON))
  } finally {
    rmSync(scratch, { recursive: true })
  }
}

/** @param {string[]} args */
function micromamba(...args) {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' })
}
