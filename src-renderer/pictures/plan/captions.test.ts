import { expect, test } from 'vitest'
import { DOOR, setupOf } from '#engine/testing/sites'
import { captionsFor, captionsForAll } from './captions'

const DEMON = { id: 'demon', kind: 'creature', at: [10, 0] }
const CHEST = { id: 'chest', kind: 'item', at: [10, 0] }

test('T1: a protection from a class does not call a creature protected, since he may be of that class', () => {
  const phrases = ['protection-from fire AoE', 'protection-from demon AoE']
  const { wards, things } = setupOf({ things: [DOOR, DEMON, CHEST], wards: phrases })
  const [, demon, chest] = things
  const captions = [captionsFor(wards[1]), captionsForAll(wards), captionsFor(wards[0])].map((of) => of(demon).text)
  expect(captions).toEqual(['kept out if demon', 'kept out if demon', 'protected'])
  expect(captionsFor(wards[1])(chest).text).toBe('protected')
})
