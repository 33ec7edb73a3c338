#!/usr/bin/env node
import { runCommandLine } from '../out/main/cli.js'

await runCommandLine(async (args, options) => {
  const { launch } = await import('./runtime/launch.mjs')
  return launch(args, options)
})
