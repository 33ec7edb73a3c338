import { expect, test } from 'vitest'
import { setupOf } from '../testing/sites'
import { inSequence, sequencesOf } from './wards'

const idsOf = (wards) => wards.map(({ id }) => id).join(' ')
const { wards, wiringErrors } = setupOf({
  wards: [
    'PBI fire 3',
    { phrase: 'trigger', fires: 'w2' },
    'PBI cold 1',
    'PBI sleep 1',
    { phrase: 'sound-alarm 2', on: 'ann' },
    'PBI agony 3',
    'PBI blind 3',
  ],
})

test('T2, T5: a sequence is the numbered wards on one bearer, without those that are attached', () => {
  expect(sequencesOf(wards).map(idsOf)).toEqual(['w3 w0 w5 w6', 'w4'])
})

test('the wards in no sequence stay as listed, after the rest', () => {
  const onDoor = wards.filter(({ record }) => record.on === 'door')
  expect(idsOf(inSequence(onDoor))).toBe('w3 w0 w5 w6 w1 w2')
})

test('T2: a number used again is an error in each later ward', () => {
  expect(wiringErrors.map(({ ward, message, fix }) => [ward, message, fix.label])).toEqual([
    ['w5', 'w0 is already number 3 on the same bearer.', 'Make it number 4'],
    ['w6', 'w0 is already number 3 on the same bearer.', 'Make it number 4'],
  ])
  expect(idsOf(wards.filter(({ status }) => status === 'faulty'))).toBe('w5 w6')
})
