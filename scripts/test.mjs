import { onDisplay } from './runtime/display.mjs'
import { findElectron } from './runtime/electron.mjs'
import { build, install, run, tool } from './steps.mjs'

install()
run(tool('prettier', '--check', '--log-level', 'warn', '.'))
run(tool('eslint', '--max-warnings', '0', '.'))
for (const project of ['src-engine', 'src-main', 'src-renderer', 'scripts']) run(tool('vue-tsc', '-p', project))
run(tool('vitest', 'run'))
build()
findElectron()
run(onDisplay(tool('@playwright/test', 'test'), { virtual: true }))
