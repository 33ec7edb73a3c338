// Opens the app with hot reloading.
import { rmSync } from 'node:fs'
import { ELECTRON_FLAGS, findElectron } from './runtime/electron.mjs'
import { install, run, tool } from './steps.mjs'

install()
// This overwrites part of the build, so the next `npm start` must build again.
rmSync('out/.built', { force: true })
process.env.ELECTRON_EXEC_PATH = findElectron()
run(tool('electron-vite', 'dev', '--', ...ELECTRON_FLAGS))
