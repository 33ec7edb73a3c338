import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { VERSION } from '#engine/campaign/file/campaign-file'
import { LIMITS } from '#engine/base/fields'
import { fixture, scratchFolder } from '../testing/folders'
import { readCampaignFile } from './read'
import { campaignText, writeWhole } from './write'

const BY_HAND = readFileSync(fixture('hand-written.leywright'), 'utf8')

async function writtenAgain(bytes) {
  const path = join(scratchFolder(), 'campaign.leywright')
  writeFileSync(path, bytes)
  await writeWhole(path, campaignText(await readCampaignFile(path)))
  return readFileSync(path, 'utf8')
}

test.each([
  ['in UTF-8 with a mark', Buffer.from(`\ufeff${BY_HAND}`)],
  ['in UTF-16 with a mark', Buffer.from(`\ufeff${BY_HAND}`, 'utf16le')],
  ["with Windows's line ends", BY_HAND.replaceAll('\n', '\r\n')],
  ['on one line', JSON.stringify(JSON.parse(BY_HAND))],
])('a file %s reads as the plain one does', async (_how, bytes) => {
  expect(await writtenAgain(bytes)).toBe(await writtenAgain(BY_HAND))
})

test('a file that was saved in Windows-1252 keeps its accents', async () => {
  const text = JSON.stringify({ format: 'leywright', version: VERSION, name: 'Château de la Vallée des Fées' })
  expect(JSON.parse(await writtenAgain(Buffer.from(text, 'latin1'))).name).toBe('Château de la Vallée des Fées')
})

test("an export's images do not count towards the limit on its size, and the rest does", async () => {
  const exported = readFileSync(fixture('mid-play.leywright'), 'utf8')
  // It has 37 kB of text, and an image of 91 kB.
  vi.spyOn(LIMITS, 'fileMegabytes', 'get').mockReturnValue(0.05)
  onTestFinished(() => vi.restoreAllMocks())
  expect(JSON.parse(await writtenAgain(exported)).images).toEqual(JSON.parse(exported).images)
  await expect(writtenAgain(exported + ' '.repeat(20_000))).rejects.toThrow('too large: the limit is 0.05 MB')
})
