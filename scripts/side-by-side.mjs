import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'

/**
 * Runs the commands, one to a core, and prints each one's output whole. If any failed, then ends this process.
 * @param {Record<string, [string, ...string[]]>} commands By name.
 */
export async function runSideBySide(commands) {
  const waiting = Object.entries(commands).values()
  /** @type {string[]} */
  const failed = []

  async function takeTurns() {
    for (const [name, command] of waiting) if (!(await passes(name, command))) failed.push(name)
  }

  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns))
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`)
}

/**
 * @param {string} name
 * @param {[string, ...string[]]} command
 */
async function passes(name, [program, ...args]) {
  const startedAt = performance.now()
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text))
  const [code] = await once(child, 'close')
  const seconds = Math.round((performance.now() - startedAt) / 1000)
  process.stdout.write(`${code === 0 ? '✓' : '✘'} ${name} (${seconds} s)\n${output}`)
  return code === 0
}
