import fc from 'fast-check'
import { expect, test } from 'vitest'
import { timestamp } from '../campaign/records/calendar'
import { between, utc } from '../testing/skies'
import { dayNumber, instantText, periodText, readInstant, yearAround, zoneText } from './dates'
import { readDegrees, routeText, fromLandmarkText } from './globe'
import { ALL_TIME, DAY, wholeMinutesOf } from '../base/instant'

const at = (utcOffset) => ({ era: 'P.A.', yearOffset: 2286, utcOffset })
const CAHOKIA = at(-6)

test.each([
  '20 Apr 109 P.A., 16:30',
  '20 april 109 16:30',
  '20th of April, 109 PA at 4:30 p.m.',
  'April 20, 109 4:30pm',
  '16:30, Apr. 20 109',
  ' 109-04-20  16:30:00 ',
  '109-4-20T16:30',
])('%j is read in the campaign years and local time', (text) => {
  expect(readInstant(text, CAHOKIA)).toBe(utc('2395-04-20T22:30'))
})

test.each([
  ['1 Jan 109', '2395-01-01T06:00'],
  ['1 Jan 109 12 am', '2395-01-01T06:00'],
  ['1 Jan 109 12pm', '2395-01-01T18:00'],
  ['1 Jan −188 P.A.', '2098-01-01T06:00'],
  ['29 Feb 110', '2396-02-29T06:00'],
  ['29 Feb 114', '2400-02-29T06:00'],
])('%j is %s', (text, instant) => {
  expect(readInstant(text, CAHOKIA)).toBe(utc(instant))
})

test.each([
  ['29 Feb 109', 'The year 109 has no such day.'],
  ['29 Feb 14', 'The year 14 has no such day.'],
  ['31 April 109', 'The year 109 has no such day.'],
  ['4/5/109', '"4/5/109" is not a date such as'],
  ['20 Smarch 109', 'is not a date'],
  ['20 Apr 2395 AD', 'is not a date'],
  ['20 Apr 109 25:00', '"25:00" is not a time of day.'],
  ['1 Jan -2200', 'The year must be from -2186 to 7713.'],
  ['', 'is not a date'],
])('%j is refused', (text, message) => {
  expect(() => readInstant(text, CAHOKIA)).toThrow(message)
})

test('any instant is read back from how it is shown, whatever the era is called', () => {
  const seconds = fc.integer({ min: ALL_TIME.from / 1000, max: ALL_TIME.to / 1000 - 1 })
  const calendars = fc.record({
    era: fc.constantFrom('P.A.', '', 'A.M.', 'of the 3rd Age', 'pm'),
    yearOffset: fc.integer({ min: -9000, max: 9000 }),
    utcOffset: fc.constantFrom(-12, 0, 5.75, 14),
  })
  fc.assert(
    fc.property(seconds, calendars, (second, calendar) => {
      expect(readInstant(instantText(second * 1000, calendar), calendar)).toBe(second * 1000)
    }),
  )
})

test('one instant has different dates, and years, on the two sides of the date line', () => {
  const instant = utc('2395-12-31T20:00')
  expect([instantText(instant, at(12)), instantText(instant, at(-12))]).toEqual([
    '1 Jan 110 P.A., 08:00',
    '31 Dec 109 P.A., 08:00',
  ])
  expect(dayNumber(instant, at(12)) - dayNumber(instant, at(-12))).toBe(1)
})

test.each([
  [2395, 365],
  [2396, 366],
  [2300, 365],
  [2400, 366],
])('the Earth year %d has %d days', (year, days) => {
  const { from, to } = yearAround(utc(`${year}-07-01`), CAHOKIA)
  expect([from, (to - from) / DAY]).toEqual([utc(`${year}-01-01T06:00`), days])
})

test.each([
  ['2395-04-20T04:30:10', '2395-04-20T05:10:20', '04:30–05:10'],
  ['2395-04-20T04:30:10', '2395-04-20T04:32:20', '04:30:10–04:32:20'],
  ['2395-04-20T23:30', '2395-04-21T00:00', '23:30–24:00'],
  ['2395-04-20T12:00', '2395-04-23T12:00', '12:00 to 23 Apr, 12:00'],
])('from %s to %s is %j', (from, to, text) => {
  expect(periodText(between(from, to), at(0))).toBe(text)
})

test('the whole minutes of a period are inside it', () => {
  expect(wholeMinutesOf(between('2395-04-20T04:30:10', '2395-04-20T05:10'))).toEqual(
    between('2395-04-20T04:31', '2395-04-20T05:09'),
  )
})

test('a zone is named by its offset', () => {
  expect([0, -6, 5.5].map((hours) => zoneText(at(hours)))).toEqual(['UTC', 'UTC−6', 'UTC+5:30'])
})

test.each([
  ['2395-04-20', '2395-04-20T00:00:00Z'],
  ['2395-4-2 10:30', '2395-04-02T10:30:00Z'],
  ['2395-04-20T10:30:15.000z', '2395-04-20T10:30:15Z'],
  ['2395-04-20T01:00+02:00', '2395-04-19T23:00:00Z'],
  ['0100-01-01', '0100-01-01T00:00:00Z'],
  ['0099-12-31', undefined],
  ['2100-02-29', undefined],
  ['2395-04-20T25:00', undefined],
  ['109-04-20', undefined],
])('in a file, %j is %j', (text, held) => {
  expect(timestamp.safeParse(text).data).toBe(held)
})

test.each([
  ['-90.06', -90.06],
  ['90.06° W', -90.06],
  ['w90.5', -90.5],
  ['12°30′36″E', 12.51],
])('the longitude %j is %d', (text, degrees) => {
  expect(readDegrees(text, 'ew')).toBe(degrees)
})

test.each(['40 N', '-40 W', '40, -90', ''])('%j is no longitude', (text) => {
  expect(() => readDegrees(text, 'ew')).toThrow('is not in degrees')
})

test('a route takes the short way over the date line', () => {
  // Two degrees of the equator are 138 miles, or 222 km.
  expect(routeText({ lat: 0, lon: 179 }, { lat: 0, lon: -179 }, { units: 'feet' })).toBe('140 miles E')
  expect(routeText({ lat: 0, lon: -179 }, { lat: 0, lon: 179 }, { units: 'metres' })).toBe('220 km W')
  expect(fromLandmarkText({ lat: -38.92, lon: 18.42 }, { units: 'feet' })).toBe('350 miles S of Cape Town')
})

test('degrees may have a decimal comma', () => {
  expect(readDegrees('40,5 W', 'ew')).toBe(-40.5)
})
