import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { SCREEN } from '../../scripts/runtime/display.mjs'

/** Starts a virtual display on the first free number. */
export async function startDisplay() {
  // Without -noreset, the server restarts whenever an app quits, and turns away one that is just starting.
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', SCREEN]
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const [number] = await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit').then(([code]) => Promise.reject(new Error(`Xvfb stopped with code ${code}.`))),
  ])
  return { name: `:${Number(number)}`, stop: () => server.kill() }
}
