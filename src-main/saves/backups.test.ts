import { readdirSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { campaignWith } from '#engine/testing/campaigns'
import { scratchFolder } from '../testing/folders'
import { BackupFolder, backupOf } from './backup-folder'
import { BackupSchedule } from './backup-schedule'
import { expired } from './retention'
import { fileNameOf, snapshotNamed } from './snapshot-names'

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
const RUN = '0123456789ab'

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

  test("an older release's are never thinned", () => {
    const snapshots = every(-1000, 9, 9000).map((takenAt) => ({ takenAt, isVersion1: takenAt < 4000 }))
    snapshots[3].before = 'the upgrade'
    expect(expired(snapshots).map(({ takenAt }) => takenAt)).toEqual([7000, 5000])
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
      const file = fileNameOf({ takenAt: 1_800_000_000_000, revision, run: RUN, name, before })
      expect([basename(file), Buffer.byteLength(file) < 220, /[\\:\0\n]/.test(file)]).toEqual([file, true, false])
      expect(snapshotNamed('c', file)).toMatchObject({ takenAt: 1_800_000_000_000, revision, run: RUN })
      expect(snapshotNamed('c', file).before === undefined).toBe(before === undefined)
    }),
  )
})

describe('the schedule', () => {
  afterEach(() => vi.useRealTimers())

  test('steady editing is backed up every second, and then nothing runs', async () => {
    vi.useFakeTimers()
    const backUp = vi.fn()
    const schedule = new BackupSchedule(backUp, vi.fn())
    for (let tenths = 0; tenths < 30; tenths++) {
      schedule.owe('a')
      await vi.advanceTimersByTimeAsync(100)
    }
    expect([backUp.mock.calls.length, vi.getTimerCount()]).toEqual([3, 0])
  })

  test('whoever waits for a backup goes on waiting while it fails', async () => {
    vi.useFakeTimers()
    const [backUp, written] = [vi.fn().mockRejectedValue(new Error('full')), vi.fn()]
    void new BackupSchedule(backUp, vi.fn()).written('a', 0).then(written)
    await vi.advanceTimersByTimeAsync(10_000)
    expect(written).not.toHaveBeenCalled()
    backUp.mockResolvedValue()
    await vi.runAllTimersAsync()
    expect(written).toHaveBeenCalled()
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

test("thinning clears away a killed write, leaves the GM's own files, and goes by edits even if the clock went back", async () => {
  const folder = new BackupFolder(scratchFolder())
  const write = (name, revision, takenAt) =>
    folder.write('c', { ...backupOf({ campaign: campaignWith({ name }), lineage: { [RUN]: revision } }), takenAt })

  await write('Early', 1, DAY)
  for (const file of ['mine.leywright', 'half.leywright.tmp-0123456789abcdef'])
    writeFileSync(folder.pathTo('c', file), '')
  await write('Late', 2, 0)
  await folder.thin('c', { [RUN]: 2 })
  expect(readdirSync(folder.pathTo('c')).sort()).toEqual([
    `1970-01-01 00.00.00Z #2-${RUN} Late.leywright`,
    `1970-01-02 00.00.00Z #1-${RUN} Early.leywright`,
    'mine.leywright',
  ])
  expect((await folder.snapshotsIn('c')).map(({ name }) => name)).toEqual(['Late', 'Early'])
})
