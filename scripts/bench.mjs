// Builds the app and the benchmarks, then runs them on a virtual display.
import { onDisplay } from './runtime/display.mjs'
import { findElectron } from './runtime/electron.mjs'
import { build, install, run, tool } from './steps.mjs'

const BUNDLE = 'test-results/bench'

install()
build()
findElectron()
run(tool('vite', 'build', '--ssr', 'e2e/bench/index.ts', '--outDir', BUNDLE, '--emptyOutDir', '--logLevel', 'warn'))
run(onDisplay([process.execPath, `${BUNDLE}/index.js`, ...process.argv.slice(2)], { virtual: true }))
