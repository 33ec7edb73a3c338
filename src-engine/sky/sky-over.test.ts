import * as astronomy from 'astronomy-engine'
import { describe, expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { campaignWith, NEXUS, SUPER_NEXUS } from '../testing/campaigns'
import { between, skySetupAt, minuteOf, utc } from '../testing/skies'
import { dayPage, yearPage } from '../ley/almanac'
import { clockText, dayNumbered, dayText, yearAround } from './dates'
import { eclipseWindows, totalitiesIn } from './eclipses'
import { DAY, MINUTE } from '../base/instant'
import { sightingsIn } from './sightings'
import { skyNow, skyOver, windowsIn } from './sky-over'

const GREENWICH = skySetupAt(51.48, 0)
const SVALBARD = skySetupAt(78, 15)

const skyAt = (skySetup, time) => skyOver(skySetup, utc(time))
const pageOf = (skySetup, date, rules = resolveRules(), place = NEXUS) =>
  dayPage({ skySetup, place, rules, period: dayNumbered(utc(date) / DAY, skySetup.calendar) })
const yearOf = (skySetup, year) =>
  yearPage({
    skySetup,
    place: NEXUS,
    rules: resolveRules(),
    period: yearAround(utc(`${year}-07-01`), skySetup.calendar),
  })
const peaksOn = (skySetup, date) =>
  pageOf(skySetup, date).sun.peaks.map(({ name, peak }) => `${name} ${clockText(peak, skySetup.calendar)}`)
const rowOf = (entry) => [entry.name, entry.yield.value, entry.riftChance.value]
const kindsIn = (lat, lon, from, to) =>
  sightingsIn({ lat, lon }, between(from, to)).flatMap(({ sky }) => Object.values(sky))

describe('times of day', () => {
  // In early November the Sun is 16 minutes ahead of the clock, so at Greenwich it crosses the meridian at 11:43:33.
  test.each([
    ['11:13', {}],
    ['11:14', { time: 'noon' }],
    ['12:13', { time: 'noon' }],
    ['12:14', {}],
    ['23:14', { time: 'midnight' }],
  ])('noon and midnight last 30 minutes either side of the transits (%s)', (time, sky) => {
    expect(skyAt(GREENWICH, `2024-11-03T${time}`)).toEqual(sky)
  })

  test('dawn and sunset last 15 minutes either side, and both margins are settings', () => {
    const minutes = (skySetup) =>
      windowsIn(skySetup, between('2024-11-03T03:00', '2024-11-03T20:00')).map(({ name, from, to }) => [
        name,
        (to - from) / MINUTE,
      ])
    expect(minutes(GREENWICH)).toEqual([
      ['Dawn', 30],
      ['Noon', 60],
      ['Sunset', 30],
    ])
    expect(minutes(skySetupAt(51.48, 0, { rules: { noonMinutes: 5, dawnMinutes: 40 } }))).toEqual([
      ['Dawn', 80],
      ['Noon', 10],
      ['Sunset', 80],
    ])
  })

  test('a polar day and a polar night have noon and midnight, but no dawn or sunset', () => {
    const [summer, winter] = [pageOf(SVALBARD, '2027-06-21'), pageOf(SVALBARD, '2027-12-01')]
    expect(new Set(summer.entries.map(({ sky }) => sky.time))).toEqual(new Set(['midnight', 'noon', undefined]))
    expect(summer.sun.daylight.map(({ from, to }) => to - from)).toEqual([DAY])
    expect(winter.entries.map(({ name }) => name)).toEqual(['Midnight', 'Noon', 'Midnight'])
    expect(winter.sun.daylight).toEqual([])
  })

  test.each([90, -90])('at latitude %d the year still has its four seasons', (lat) => {
    const seasons = yearOf(skySetupAt(lat, 0), 2395).filter(({ sky }) => sky.season)
    expect(seasons.map(({ yield: { value } }) => value)).toEqual([12, 12, 12, 12])
  })

  test('where sunset and midnight meet, the richer one counts', () => {
    // Just south of the midnight sun, it sets at about 23:40 on the solstice and the day after.
    const skySetup = skySetupAt(65.65, 0)
    expect(skyAt(skySetup, '2027-06-21T23:40')).toEqual({ time: 'sunset', season: 'solstice' })
    expect(skyAt(skySetup, '2027-06-22T23:40')).toEqual({ time: 'midnight' })
    expect(windowsIn(skySetup, between('2027-06-22T23:40', '2027-06-22T23:41'))).toHaveLength(2)
  })

  test('a leap day has its own four times', () => {
    expect(peaksOn(GREENWICH, '2024-02-29')).toEqual(['Midnight 00:12', 'Dawn 06:46', 'Noon 12:12', 'Sunset 17:39'])
  })
})

describe('seasons', () => {
  // The solstice of June 2027 is at 14:11 UTC on the 21st.
  test.each([
    [0, '21 Jun', '2027-06-21T00:01'],
    [179.9, '22 Jun', '2027-06-21T12:02'],
    [-179.9, '21 Jun', '2027-06-21T12:01'],
    [180, '22 Jun', '2027-06-21T12:01'],
  ])('at longitude %d it is the solar day of %s', (lon, date, from) => {
    const skySetup = skySetupAt(0, lon)
    const solstice = yearOf(skySetup, 2027).find(({ sky }) => sky.season === 'solstice')
    expect(solstice.days[1]).toBe(solstice.days[0])
    expect([
      dayText(dayNumbered(solstice.days[0], skySetup.calendar).from, skySetup.calendar),
      minuteOf(solstice.from),
    ]).toEqual([date, from])
    expect(Math.round((solstice.to - solstice.from) / MINUTE)).toBe(24 * 60)
  })

  test('each part of a solstice has its own yield and rift chance', () => {
    expect(pageOf(GREENWICH, '2027-06-21').entries.slice(1, 6).map(rowOf)).toEqual([
      ['Midnight and solstice', 12, 0.4],
      ['Solstice', 10, 0.4],
      ['Dawn and solstice', 30, 0.7],
      ['Solstice', 10, 0.4],
      ['Noon and solstice', 12, 0.4],
    ])
    expect(rowOf(pageOf(GREENWICH, '2027-06-21', resolveRules(), SUPER_NEXUS).entries[3])).toEqual([
      'Dawn and solstice',
      60,
      1,
    ])
  })

  test('under the classic draw a sky is worth what the sky table says', () => {
    const rules = resolveRules({ preset: 'classic', skyTable: { solstice: { ppe: 100, riftChance: 0.25 } } })
    expect(rowOf(pageOf(GREENWICH, '2027-06-21', rules).entries[2])).toEqual(['Solstice', 120, 0.25])
  })
})

describe('eclipses', () => {
  // On 8 April 2024 Dallas had totality from 18:40:43 to 18:44:35 UTC, in a partial eclipse from 17:23 to 20:02.
  test.each([
    ['17:20', undefined],
    ['17:26', 'partial-solar'],
    ['18:40', 'partial-solar'],
    ['18:41', 'total-solar'],
    ['18:44', 'total-solar'],
    ['18:45', 'partial-solar'],
    ['20:05', undefined],
  ])('a solar eclipse is total during totality only (%s)', (time, eclipse) => {
    expect(skyAt(skySetupAt(32.78, -96.8), `2024-04-08T${time}`).eclipse).toBe(eclipse)
  })

  test.each([
    ['a total one is listed once', 32.78, -96.8, '2024-04-08', ['total-solar']],
    ['beside the path it is partial', 41.88, -87.63, '2024-04-08', ['partial-solar']],
    ['at night it is nothing', 28.61, 77.21, '2024-04-08', []],
    ['an annular one is partial', 35.08, -106.65, '2023-10-14', ['partial-solar']],
    ['a lunar one counts with the Moon up', 41.88, -87.63, '2025-03-14', ['lunar']],
    ['and not with it down', 28.61, 77.21, '2025-03-14', []],
    ['a penumbral one never counts', 41.88, -87.63, '2024-03-25', []],
  ])('%s', (_, lat, lon, date, kinds) => {
    expect(kindsIn(lat, lon, date, `${date}T23:59`)).toEqual(kinds)
  })

  test('one that the horizon cuts short ends as its body sets', () => {
    // The umbral phase of 14 March 2025 ran from 05:09 to 08:47 UTC, and the Moon set on London at 06:22.
    const [{ from, to }] = eclipseWindows({ lat: 51.51, lon: -0.13 }, between('2025-03-14', '2025-03-15'))
    expect([minuteOf(from), minuteOf(to)]).toEqual(['2025-03-14T05:09', '2025-03-14T06:22'])
  })

  test('one seen only in the middle, through a short polar day, counts', () => {
    const [place, day] = [{ lat: 67, lon: 25 }, between('2011-01-04', '2011-01-05')]
    expect(kindsIn(place.lat, place.lon, '2011-01-04', '2011-01-05')).toEqual(['partial-solar'])
    expect(eclipseWindows(place, day)[0].from).toBe(pageOf(skySetupAt(67, 25), '2011-01-04').sun.daylight[0].from)
  })

  test('the midnight sun can be eclipsed', () => {
    expect(skyAt(skySetupAt(69.65, 18.96), '2011-06-01T22:15')).toEqual({ time: 'midnight', eclipse: 'partial-solar' })
  })

  test.each([100, 2395, 9989])('none of the total eclipses in ten years from %d is passed over', (year) => {
    const period = { from: Date.UTC(year, 0), to: Date.UTC(year + 10, 0) }
    const days = []
    let eclipse = astronomy.SearchGlobalSolarEclipse(new Date(period.from))
    for (; eclipse.peak.date < period.to; eclipse = astronomy.NextGlobalSolarEclipse(eclipse.peak)) {
      if (eclipse.kind === 'total') days.push(minuteOf(eclipse.peak.date).slice(0, 10))
    }
    expect(days.length).toBeGreaterThan(4)
    expect(totalitiesIn(period).map(({ peak }) => minuteOf(peak).slice(0, 10))).toEqual(days)
  })
})

describe("the GM's own events", () => {
  const elsewhere = (...omens) => skySetupAt(0, 0, { calendar: { realSky: false }, omens })
  const comet = { id: 'Red Comet', start: '2396-02-29T10:00', minutes: 120, sky: { eclipse: 'lunar' } }
  const startsIn = (skySetup, from, to) => windowsIn(skySetup, between(from, to)).map((window) => minuteOf(window.from))

  test('on another world they are all that there is', () => {
    expect(skyAt(elsewhere(), '2027-06-21T12:00')).toEqual({})
    expect(yearOf(elsewhere(comet), 2396).map(rowOf)).toEqual([['Red Comet', 30, 0.77]])
    expect(pageOf(elsewhere(comet), '2396-02-29').sun).toBeUndefined()
  })

  test('on Earth they join the real sky', () => {
    const rows = pageOf(skySetupAt(0, 0, { omens: [comet] }), '2396-02-29').entries.map(rowOf)
    expect(rows).toContainEqual(['Noon and Red Comet', 50, 0.77])
  })

  test('one that counts as nothing only marks the calendar', () => {
    const skySetup = elsewhere({ id: 'Fair', start: '2396-05-01T12:00', minutes: 3 * 1440 })
    expect(pageOf(skySetup, '2396-05-02').entries.map(rowOf)).toEqual([['Fair', 3, 0]])
    expect(yearOf(elsewhere(comet, { id: 'Fair', start: comet.start }), 2396).map(rowOf)).toContainEqual(['Fair', 3, 0])
    expect(yearOf(skySetup, 2396).map(({ days: [first, last] }) => last - first)).toEqual([3])
  })

  test('a yearly one on a leap day falls on 28 February in other years', () => {
    expect(startsIn(elsewhere({ ...comet, every: 'year' }), '2395-01-01', '2398-01-01')).toEqual([
      '2395-02-28T10:00',
      '2396-02-29T10:00',
      '2397-02-28T10:00',
    ])
  })

  test('a cycle of days runs both ways from its start', () => {
    expect(startsIn(elsewhere({ ...comet, every: 1.5 }), '2396-02-27T23:00', '2396-03-02')).toEqual([
      '2396-02-27T22:00',
      '2396-02-29T10:00',
      '2396-03-01T22:00',
    ])
  })

  test('one that is tied to a place is seen only from there', () => {
    const skyWithPartyAt = (place) => {
      const locations = ['a', 'b'].map((id) => ({ id, lat: 0, lon: 0, here: id === place }))
      const campaign = campaignWith({
        calendar: { clock: comet.start },
        locations,
        omens: [{ ...comet, location: 'b' }],
      })
      return skyNow(campaign, resolveRules())
    }
    expect([skyWithPartyAt('a'), skyWithPartyAt('b')]).toEqual([{}, { eclipse: 'lunar' }])
  })

  test('one cannot outlast its own cycle, nor can there be too many to search', () => {
    expect(() => elsewhere({ ...comet, minutes: 1441, every: 1 })).toThrow('omens[0].minutes must be no more than')
    const swarm = elsewhere(...Array.from({ length: 14 }, (_, i) => ({ ...comet, id: `c${i}`, every: 0.25 })))
    expect(() => startsIn(swarm, '2390-01-01', '2400-01-01')).toThrow('the limit is 200,000')
  })
})
