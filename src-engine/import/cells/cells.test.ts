import { describe, expect, test } from 'vitest'
import { importingRows } from '../../testing/imports'
import { isCaster } from './occupations'

/** A table of one row, with this cell in it. */
function read(heading, text, name = 'Name') {
  const others = Object.entries({ Level: '1', 'P.P.E.': '7' }).filter(([other]) => other !== heading)
  const { records, remarks } = importingRows([
    [name, heading, ...others.map(([other]) => other)],
    ['Ilse', text, ...others.map(([, value]) => value)],
  ])
  return { record: records[0], remarks }
}

describe('a plain cell is read with no remark', () => {
  test.each([
    ...[
      '1200',
      '1,200',
      '1 200',
      '1\u00a0200',
      "1'200",
      '1200.0',
      '1,200.00',
      '1200,0',
      '1.2E+3',
      '１２００',
      '1200 P.P.E.',
      '1200 (stolen)',
      '1200/1200',
      'twelve hundred',
    ].map((text) => ['P.P.E.', text, { ppe: 1200, current: undefined }]),
    ...['8', '8th', 'eight', 'Eighth', 'Level 8', 'Lvl. 8', 'L8', '8th level', 'eighth-level', 'level eight', '08'].map(
      (text) => ['Level', text, { level: 8 }],
    ),
    ['Level', 'twenty-first', { level: 21 }],
    ['Level', '8th level Wizard', { level: 8, mage: true }],
    ['P.P.E.', '1D4x10+15', { ppe: '1D4x10+15' }],
    ['P.P.E.', '2D6 each', { ppe: '2D6' }],
    ['P.P.E.', 'None', { ppe: 0 }],
    ['P.P.E.', '90 (max 214)', { ppe: 214, current: 90 }],
    ['P.P.E.', '214 (90 left)', { ppe: 214, current: 90 }],
    ['Qty', 'x40', { count: 40 }],
    ['Spell Strength', '+2', { spellStrength: 14 }],
    ['Spell Strength', '14', { spellStrength: 14 }],
    ['Save vs. Magic', '−2', { saveBonus: -2 }],
    ['Save bonus', '12', { saveBonus: 12 }],
    ['Mage?', 'TRUE', { mage: true }],
    ['Mage', '✓', { mage: true }],
    ['Willing', 'Unwilling', { willing: false }],
    ['Age', '41', { age: 'adult' }],
    ['M.E. check', '65%', { meCheck: 0.65 }],
    ['P.P.', '19', { ppe: 7, pe: 10 }],
    ['P.E. Bonus', '2', { pe: 10 }],
    ['Player Name', 'Dana', { name: 'Ilse' }],
    ['Notes', 'n/a', { notes: 'n/a' }],
  ])('%s %j', (heading, text, { current, ...fields }) => {
    const { record, remarks } = read(heading, text)
    expect({ record, remarks, current: record.current }).toMatchObject({ record: fields, remarks: [], current })
  })
})

describe('a cell that could mean two things says what it was taken for', () => {
  test.each([
    ['P.P.E.', '1.200', { ppe: 1200 }, 'was read as 1,200'],
    ['P.P.E.', '90/214', { ppe: 214, current: 90 }, 'was read as 90 left of 214'],
    ['P.P.E.', '214 (+50 in a talisman)', { ppe: 214 }, 'was read as 214, without the rest'],
    ['P.P.E.', '2D6, +1D6 per level', { ppe: '2D6' }, 'was read as 2D6, without the rest'],
    ['P.P.E.', '2D6-4D6', { ppe: '2D6-4D6' }, 'not a range'],
    ['P.P.E.', 'n/a', { ppe: '2D6' }, 'No P.P.E. is given'],
    ['Level', '', { level: 1 }, 'No level is given'],
    ['Spell Strength', '2', { spellStrength: 2 }, 'for a bonus, write +2'],
    ['Save vs magic', '12', { saveBonus: 0 }, 'looks like the roll that he needs'],
    ['Willing', '', { willing: true }, 'read as yes'],
    ['Mage', 'maybe', { mage: false }, 'is neither yes nor no, so it was left out'],
    ['P.E.', '5000', { pe: 10 }, 'the limit is 1,000, so it was left out'],
    ['Granted P.P.E.', '30', { ppe: 7 }, 'Patron is not given'],
  ])('%s %j', (heading, text, record, remark) => {
    expect(read(heading, text)).toMatchObject({ record, remarks: [expect.stringContaining(remark)] })
  })
})

describe('a figure that matters and cannot be read keeps its row out', () => {
  test.each([
    ...[
      '40-60',
      '40 – 60',
      '40 to 60',
      '100+20',
      '1.2k',
      '2 million',
      '12O',
      '10 per level',
      '2D6 per level',
      '40 50',
      '1,20,0',
      '50%',
      '<10',
      '20+',
    ].map((text) => ['P.P.E.', text, /not one plain figure|not a number/]),
    ...['about 40', '#REF!', 'NaN', 'Infinity', 'the date 2027-03-05'].map((text) => [
      'P.P.E.',
      text,
      /is not a number/,
    ]),
    ...['3-5', '3rd-5th', 'third to fifth', 'three-five', '1D4+3', '7/3'].map((text) => [
      'Level',
      text,
      /not one plain figure|not a number/,
    ]),
    ['P.P.E.', 'one fifty', /not a number/],
    ['P.P.E.', '1,20', /whole number/],
    ['P.P.E.', '-5', /at least 0/],
    ['P.P.E.', '214/90', /either way/],
    ['P.P.E.', '10001D6', /the limit is 10,000/],
    ['Count', '100,001', /the limit is 100,000/],
    ['Level', '0', /at least 1/],
  ])('%s %j', (heading, text, reason) => {
    const { record, remarks } = read(heading, text)
    expect(record).toBeUndefined()
    expect(remarks).toEqual([expect.stringMatching(reason)])
    expect(remarks[0]).toContain(`error: ${heading} "${text}"`)
  })
})

test.each([
  ['Level', 'Spell of Legend', { level: 'legend' }],
  ['Range', '2 miles', { rangeFeet: 10_560 }],
  ['Range (m)', '30.48', { rangeFeet: expect.closeTo(100) }],
  ['Range', 'Touch', { reach: 'touch' }],
  ['Duration', '2 hours/level', { durationMinutes: 120, perLevel: { duration: true } }],
  ['Damage', '1D6 M.D. per level', { damage: '1D6', perLevel: { damage: true } }],
  ['Saving Throw', 'None.', { defense: 'neither' }],
])('a spell has %s %j', (heading, text, record) => {
  expect(read(heading, text, 'Spell')).toMatchObject({ record, remarks: [] })
})

test('a measure that could have decimals or thousands says which it was taken for', () => {
  expect(read('Range', '1.200 feet', 'Spell')).toMatchObject({
    record: { rangeFeet: 1.2 },
    remarks: [expect.stringContaining('was read as 1.2, but could be read two ways: write 1.2 or 1200')],
  })
})

test('a duration with no unit is not guessed at', () => {
  expect(read('Duration', '4', 'Spell').remarks).toEqual([expect.stringContaining('is not a plain measure')])
})

test('a spellcasting O.C.C. makes a mage, and one that only sounds like it does not', () => {
  const casters = [
    'Ley Line Walker',
    'LLW',
    'Techno-Wizard',
    'Air Warlock',
    'Mystic Knight',
    'Priest of Light',
    'Diabolist',
    'Thief/Wizard',
  ]
  const others = [
    'Mind Mage',
    'Mind Melter',
    'Witch Hunter',
    'Warlock Marine',
    "Wizard's Guard",
    'Cyber-Knight',
    'Non-mage',
    'Magistrate',
  ]
  expect([...casters, ...others].filter(isCaster)).toEqual(casters)
})
