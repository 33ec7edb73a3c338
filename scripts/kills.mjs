// Kills the app while it edits, 200 times or as many as the argument says, and checks the saves after each.
import { build, install, run, tool } from './steps.mjs'

process.env.LEYWRIGHT_KILLS = process.argv[2] ?? '200'
install()
build()
run([process.execPath, 'scripts/fetch-runtime.mjs'])
run(tool('@playwright/test', 'test', 'kills.spec'))
