// Fetches what the Playwright tests need. It is a script of its own so that the checks can run while it downloads.
import { installSystemPackages } from './runtime/display.mjs'
import { findElectron } from './runtime/electron.mjs'
import './steps.mjs'

installSystemPackages({ virtual: true })
findElectron()
