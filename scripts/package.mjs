// Packages the app into dist/. Arguments go to electron-builder; with none, it makes a folder that runs as it is.
import { build, install, run, tool } from './steps.mjs'

const given = process.argv.slice(2)

install()
build()
run(tool('electron-builder', '--config', 'electron-builder.config.mjs', ...(given.length > 0 ? given : ['--dir'])))
