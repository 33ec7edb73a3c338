// L8 the plain way: astronomy-engine's own search for every event of every day, with none of the almanac's code.
import * as A from 'astronomy-engine'

const MINUTE = 60_000
const DAY = 86_400_000

const at = (time) => time.date.getTime()

/** Each is { event, from, to }. */
export function plainWindows({ lat, lon }, from, to) {
  const observer = new A.Observer(lat, lon, 0)
  const windows = []
  const add = (event, start, end) => windows.push({ event, from: start, to: end })
  const around = (event, time, minutes) => time && add(event, at(time) - minutes * MINUTE, at(time) + minutes * MINUTE)
  const midnight = (time, direction) => A.SearchHourAngle(A.Body.Sun, observer, 12, time, direction).time

  for (let day = from - DAY; day < to + DAY; day += DAY) {
    const date = new Date(day)
    around('noon', A.SearchHourAngle(A.Body.Sun, observer, 0, date).time, 30)
    around('midnight', midnight(date, 1), 30)
    around('dawn', A.SearchRiseSet(A.Body.Sun, observer, 1, date, 1), 15)
    around('sunset', A.SearchRiseSet(A.Body.Sun, observer, -1, date, 1), 15)
  }

  for (let year = new Date(from).getUTCFullYear(); year <= new Date(to).getUTCFullYear(); year++) {
    for (const [name, time] of Object.entries(A.Seasons(year))) {
      add(name.slice(4), at(midnight(time, -1)), at(midnight(time, 1)))
    }
  }

  function whileUp(event, body, start, end) {
    const rise = A.SearchRiseSet(body, observer, 1, new Date(start), (end - start) / DAY)
    const set = A.SearchRiseSet(body, observer, -1, new Date(start), (end - start) / DAY)
    const { ra, dec } = A.Equator(body, new Date(start), observer, true, true)
    const isUp = A.Horizon(new Date(start), observer, ra, dec).altitude > -0.83
    if (rise || set || isUp) add(event, rise ? at(rise) : start, set ? at(set) : end)
  }

  for (let e = A.SearchLunarEclipse(new Date(from)); at(e.peak) < to; e = A.NextLunarEclipse(e.peak)) {
    const half = e.sd_partial * MINUTE
    if (half > 0) whileUp('lunar', A.Body.Moon, at(e.peak) - half, at(e.peak) + half)
  }
  let e = A.SearchLocalSolarEclipse(new Date(from), observer)
  for (; at(e.peak.time) < to; e = A.NextLocalSolarEclipse(e.peak.time, observer)) {
    whileUp('partial-solar', A.Body.Sun, at(e.partial_begin.time), at(e.partial_end.time))
    if (e.kind === 'total') whileUp('total-solar', A.Body.Sun, at(e.total_begin.time), at(e.total_end.time))
  }
  return windows.filter((window) => window.to > from && window.from < to).sort((a, b) => a.from - b.from)
}

/** L6 at a nexus, for these events together. */
function yieldOf(events) {
  const has = (...names) => names.some((name) => events.includes(name))
  const time = has('solstice') && has('dawn', 'sunset') ? 20 : has('noon', 'midnight') ? 2 : 0
  const eclipse = has('total-solar') ? 50 : has('partial-solar') ? 20 : has('lunar') ? 10 : 1
  return (3 + time + (has('equinox', 'solstice') ? 7 : 0)) * eclipse
}

/** R5: the yield at the richest moment from one instant to another. */
export function plainRichest(windows, from, to) {
  const near = windows.filter((window) => window.to > from && window.from <= to)
  const moments = near.map((window) => Math.max(from, window.from))
  const eventsAt = (moment) => near.filter((each) => each.from <= moment && moment < each.to).map(({ event }) => event)
  return Math.max(3, ...moments.map((moment) => yieldOf(eventsAt(moment))))
}
