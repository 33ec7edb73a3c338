import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { campaignIn } from './read'
import { campaignText } from './write'

// It uses every field of version 1. Never edit it: teach the reader instead.
const VERSION_1 = readFileSync(new URL('../../src-engine/testing/version-1.leywright', import.meta.url), 'utf8')

test.each([
  ['UTF-8', Buffer.from(VERSION_1)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${VERSION_1}`)],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
])('a version 1 file in %s opens with every value and image that it has', (_encoding, bytes) => {
  const { version, ...fields } = JSON.parse(VERSION_1)
  expect(JSON.parse(campaignText(campaignIn(bytes)))).toMatchObject(fields)
})

test('a file in another encoding is refused, rather than read with its accents lost', () => {
  expect(() => campaignIn(Buffer.from(VERSION_1, 'latin1'))).toThrow(
    expect.objectContaining({ code: 'ERR_ENCODING_INVALID_ENCODED_DATA' }),
  )
})
