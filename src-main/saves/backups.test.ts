import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import fc from 'fast-check'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { campaignWith } from '#engine/testing/campaigns'
import { BackupFolder, backupOf } from './backup-folder'
import { BackupSchedule } from './backup-schedule'
import { expired } from './retention'
import { fileNameOf, snapshotNamed } from './snapshot-names'

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]

describe('thinning', () => {
  /** What is left after taking a snapshot at each of these times, the newest first. */
  function keptAfter(times, before = () => undefined) {
    let kept = []
    for (const takenAt of times) {
      kept.unshift({ takenAt, before: before(takenAt) })
      const gone = expired(kept)
      kept = kept.filter((snapshot) => !gone.includes(snapshot))
    }
    return kept.map(({ takenAt }) => takenAt)
  }
  const every = (step, count, from = 0) => Array.from({ length: count }, (_, i) => from + i * step)

  test('three hours of editing leave the last two, 30 minutes, each hour and the first', () => {
    const kept = keptAfter(every(20_000, 3 * 180))
    const last = 3 * HOUR - 20_000
    expect(kept).toEqual([last, last - 20_000, ...every(-MINUTE, 29, last - MINUTE), last - HOUR, last - 2 * HOUR, 0])
  })

  test('a year away costs no snapshot but those that the new one displaces', () => {
    expect(keptAfter([...every(HOUR, 10), 365 * DAY])).toHaveLength(11)
  })

  test('an evening a week for two years leaves the last 30 evenings, and one a month before them', () => {
    const kept = keptAfter(every(7 * DAY, 104))
    expect(kept.slice(0, 30)).toEqual(every(-7 * DAY, 30, 103 * 7 * DAY))
    expect(new Set(kept.map((at) => Math.floor(at / (30 * DAY)))).size).toBe(25)
    expect(kept.length).toBeLessThan(50)
  })

  test('one from before a deletion outlasts the others of its minute', () => {
    expect(keptAfter(every(1000, 50), (at) => (at === 7000 ? 'delete' : undefined))).toEqual([49_000, 48_000, 7000, 0])
  })
})

test('whatever a campaign or an edit is called, its snapshot has one short file name that can be read back', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'a ./\\[]#:\n\0', '🔥', '..', ' [before ', 'CON'),
    minLength: 1,
    maxLength: 150,
  })
  fc.assert(
    fc.property(text, fc.option(text, { nil: undefined }), fc.nat(), (name, before, revision) => {
      const file = fileNameOf({ takenAt: 1_800_000_000_000, revision, name, before })
      expect([basename(file), Buffer.byteLength(file) < 220, /[\\:\0\n]/.test(file)]).toEqual([file, true, false])
      expect(snapshotNamed(file)).toMatchObject({ takenAt: 1_800_000_000_000, revision })
      expect(snapshotNamed(file).before === undefined).toBe(before === undefined)
    }),
  )
})

describe('the schedule', () => {
  afterEach(() => vi.useRealTimers())

  test('steady editing is backed up every 20 seconds, and then nothing runs', async () => {
    vi.useFakeTimers()
    const backUp = vi.fn()
    const schedule = new BackupSchedule(backUp, vi.fn())
    for (let second = 0; second < 60; second++) {
      schedule.owe('a')
      await vi.advanceTimersByTimeAsync(1000)
    }
    expect([backUp.mock.calls.length, vi.getTimerCount()]).toEqual([3, 0])
  })

  test('one campaign that fails is tried again by itself, and holds up no other', async () => {
    vi.useFakeTimers()
    const backUp = vi.fn().mockRejectedValueOnce(new Error('full'))
    const troubles = []
    const schedule = new BackupSchedule(backUp, () => troubles.push(schedule.trouble))
    for (const id of 'ab') schedule.owe(id)
    await vi.runAllTimersAsync()
    expect(backUp.mock.calls.flat()).toEqual(['a', 'b', 'a'])
    expect(troubles).toEqual(['full', undefined])
  })
})

test("a backup clears away a killed write, leaves the GM's own files, and is the newest even if the clock went back", async () => {
  const folder = new BackupFolder(mkdtempSync(join(tmpdir(), 'leywright-test-')))
  onTestFinished(() => rmSync(folder.root, { recursive: true }))
  const write = (name, revision, takenAt) =>
    folder.write('c', { ...backupOf(campaignWith({ name }), revision), takenAt })

  await write('Early', 1, DAY)
  for (const file of ['mine.leywright', 'half.leywright.tmp-0123456789abcdef'])
    writeFileSync(folder.pathTo('c', file), '')
  await write('Late', 2, 0)
  expect(readdirSync(folder.pathTo('c')).sort()).toEqual([
    '1970-01-01 00.00.00Z #2 Late.leywright',
    '1970-01-02 00.00.00Z #1 Early.leywright',
    'mine.leywright',
  ])
  expect((await folder.newestReadable('c')).campaign.name).toBe('Late')
})
