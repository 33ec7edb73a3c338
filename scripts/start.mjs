import { hasDisplay } from './runtime/display.mjs'
import { build, install, run } from './steps.mjs'

const SAMPLE = 'resources/sample.leywright'

/** @param {string[]} args */
const leywright = (...args) => run([process.execPath, 'scripts/leywright.mjs', ...args])

install()
build()

if (hasDisplay) {
  leywright(...process.argv.slice(2))
} else {
  console.log('There is no display, so the window cannot open. Here is the sample campaign on the command line.\n')
  leywright('ritual', SAMPLE, 'portal')
  console.log()
  leywright('print', SAMPLE, '--out', 'sample-wards.pdf')
}
