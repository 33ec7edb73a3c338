import { setImmediate as nextTurn } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { CommitQueue } from './commit-queue'

/** A queue whose writes hang until the test ends them. */
function slowQueue() {
  const [writes, troubles, saved] = [[], [], []]
  const write = (commits) => new Promise((succeed, fail) => writes.push({ commits, succeed, fail }))
  const queue = new CommitQueue(write, (trouble) => troubles.push(trouble), 0)
  return {
    queue,
    writes,
    troubles,
    saved,
    add: (...commits) => commits.forEach((commit) => queue.add(commit).then(() => saved.push(commit))),
    /** Ends the write of this number, once it has begun. */
    async end(number, failure) {
      await vi.waitUntil(() => writes[number], { interval: 1, timeout: 30_000 })
      if (failure) writes[number].fail(new Error(failure))
      else writes[number].succeed()
      await nextTurn()
    },
  }
}

test('commits that arrive during a write go together in the next, and each is saved only once written', async () => {
  const { writes, troubles, saved, add, end } = slowQueue()
  add('a', 'b', 'c')
  await nextTurn()
  expect([writes.length, saved]).toEqual([1, []])
  await end(0)
  expect(saved).toEqual(['a'])
  await end(1)
  expect(writes.map(({ commits }) => commits)).toEqual([['a'], ['b', 'c']])
  expect([saved, troubles]).toEqual([['a', 'b', 'c'], []])
})

test('a commit that fails is kept, and tried again ahead of later ones', async () => {
  const { queue, writes, saved, add, end } = slowQueue()
  add('a', 'b')
  await end(0, 'disk full')
  expect([saved, queue.trouble]).toEqual([[], 'disk full'])
  await end(1)
  expect([writes[1].commits, saved, queue.trouble]).toEqual([['a', 'b'], ['a', 'b'], undefined])
})

test('trouble is told when it begins, changes and ends, not at each retry', async () => {
  const { troubles, add, end } = slowQueue()
  add('a')
  for (const [number, failure] of ['disk full', 'disk full', 'locked', undefined].entries()) await end(number, failure)
  expect(troubles).toEqual(['disk full', 'locked', undefined])
})

test('an attempt covers every commit so far, and ends at a failure instead of hanging', async () => {
  const { queue, add, end } = slowQueue()
  const settled = vi.fn()
  add('a', 'b')
  queue.attempted().then(settled)
  await end(0)
  expect(settled).not.toHaveBeenCalled()
  await end(1, 'disk full')
  expect(settled).toHaveBeenCalledOnce()
  await end(2)
})

test('an idle queue settles at once, and starts again for the next commit', async () => {
  const { queue, saved, add, end } = slowQueue()
  for (const [number, commit] of ['a', 'b'].entries()) {
    await queue.attempted()
    add(commit)
    await end(number)
  }
  expect(saved).toEqual(['a', 'b'])
})

test('whichever writes fail, the store gets every commit once and in order', async () => {
  const flags = fc.array(fc.boolean(), { maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(flags, flags, async (failures, pauses) => {
      const [stored, outcomes] = [[], failures.values()]
      async function write(commits) {
        await nextTurn()
        if (outcomes.next().value) throw new Error('disk full')
        stored.push(...commits)
      }
      const queue = new CommitQueue(write, vi.fn(), 0)
      for (const [commit, pause] of pauses.entries()) {
        queue.add(commit)
        if (pause) await nextTurn()
      }
      do await queue.attempted()
      while (queue.trouble)
      expect(stored).toEqual([...pauses.keys()])
    }),
    { numRuns: 40 },
  )
})

test('a write that throws before it gives a promise is tried again like any other', async () => {
  const write = vi.fn(async () => {})
  write.mockImplementationOnce(() => {
    throw new Error('no view')
  })
  const queue = new CommitQueue(write, vi.fn(), 0)
  await queue.add('a')
  expect(write).toHaveBeenCalledTimes(2)
})
