import fc from 'fast-check'
import { expect, test } from 'vitest'
import { campaignWith } from '../testing/campaigns'
import { keepCampaign } from '../testing/keep'
import { keysOf } from '../site/keys'
import { siteChapters } from './chapters'
import { byRoom } from './rooms'
import { runningOrderOf } from './running-order'

const chapterOf = (campaign, ward) => siteChapters(campaign, { sites: ['keep'], hasLibrary: false, ward })[0]

function toldOf(wards, only) {
  const things = ['door', 'altar'].map((id) => ({ id, kind: 'place' }))
  const sites = [{ id: 'keep', things, wards: wards.map((ward) => ({ on: 'door', ...ward })) }]
  return runningOrderOf(chapterOf(campaignWith({ sites }), only))
}

test('T1, T2, T3: what is in force comes first, then what the first touch disturbs, then the rest of the sequence', () => {
  const told = toldOf([
    { id: 'spent', phrase: 'pbi red 1', state: 'spent' },
    { id: 'third', phrase: 'pbi red 3' },
    { id: 'second', phrase: 'pbi red 2' },
    { id: 'drawn', phrase: 'pbi blue', state: 'drawn' },
    { id: 'bell', phrase: 'sound-alarm' },
    { id: 'shield', phrase: 'protection-from fire' },
  ])
  expect(told.map(({ ward }) => ward.id)).toEqual(['shield', 'second', 'bell', 'third', 'drawn', 'spent'])
})

const WIRED = [
  { id: 'dye', phrase: 'inflict red' },
  { id: 'bell', phrase: 'sound-alarm' },
  { id: 'latch', phrase: 'trigger', on: 'altar', fires: 'dye' },
]

test('T5: an attached ward is told straight after its trigger, wherever it is drawn', () => {
  expect(toldOf(WIRED).map(({ ward, under, followsTrigger }) => [ward.id, under.id, followsTrigger])).toEqual([
    ['bell', 'door', false],
    ['latch', 'altar', false],
    ['dye', 'altar', true],
  ])
})

test.each(['dye', 'latch'])('the sheet of one ward has %s without its fellow', (id) => {
  expect(toldOf(WIRED, id).map(({ ward }) => ward.id)).toEqual([id])
})

test('however wards are attached, even in a loop, each is told once', () => {
  const ward = fc.record({ on: fc.constantFrom('door', 'altar'), fires: fc.option(fc.nat(), { nil: undefined }) })
  fc.assert(
    fc.property(fc.array(ward, { maxLength: 8 }), (drawn) => {
      const wards = drawn.map(({ on, fires }, i) => ({
        id: `w${i}`,
        on,
        phrase: 'trigger',
        fires: fires === undefined ? undefined : `w${fires % drawn.length}`,
      }))
      expect(toldOf(wards).map(({ ward }) => ward.id).sort()).toEqual(wards.map(({ id }) => id)) // prettier-ignore
    }),
  )
})

test('going through a site room by room meets its key letters in order', () => {
  const { setup, warded } = chapterOf(keepCampaign())
  const things = byRoom(setup, warded.map(({ thing }) => thing)).flatMap((entry) => entry.things) // prettier-ignore
  expect(things.map(({ id }) => keysOf(setup.site).get(id)).join('')).toBe('ABCDEFGHIJ')
})
