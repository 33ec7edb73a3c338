import type { Command } from 'commander'
import { latitude, longitude, timestamp } from '#engine/campaign/records/calendar'
import { Refusal } from '#engine/base/refusal'
import { timeSpan } from '#engine/base/words'
import { coordinatesText } from '#engine/sky/setup'
import { DAY, instantOf, SECOND, timestampOf, yearsAfter, type Instant } from '#engine/base/instant'
import { sightingsIn } from '#engine/sky/sightings'
import { eventsIn } from '#engine/sky/spans'
import type { SkyWindow } from '#engine/sky/window'
import { jsonOption, numberOption, textOption } from './options'
import { answer } from './report'

const MOST_YEARS = 1000

interface Options {
  lat: number
  lon: number
  from: string
  to: string
  json?: boolean
}

export function addSky(program: Command): void {
  program
    .command('sky')
    .description('list the equinoxes, solstices and eclipses seen from a place on Earth')
    .addOption(numberOption('--lat <degrees>', 'north is positive', latitude).makeOptionMandatory())
    .addOption(numberOption('--lon <degrees>', 'east is positive', longitude).makeOptionMandatory())
    .addOption(textOption('--from <date>', 'the first UTC day, such as 2395-01-01', timestamp).makeOptionMandatory())
    .addOption(textOption('--to <date>', 'the last UTC day', timestamp).makeOptionMandatory())
    .addOption(jsonOption())
    .action((options: Options) => {
      const dayOf = (text: string) => Math.floor(instantOf(text) / DAY) * DAY
      const [first, last] = [dayOf(options.from), dayOf(options.to)]
      if (last < first) throw new Refusal(`--to (${dayText(last)}) is before --from (${dayText(first)}).`)
      if (last > yearsAfter(first, MOST_YEARS)) {
        throw new Refusal(`--to is too long after --from: the limit is ${MOST_YEARS} years.`)
      }

      const sightings = sightingsIn(options, { from: first, to: last + DAY })
      answer(options, { events: sightings.map(fieldsOf) }, () => [
        `The sky at ${coordinatesText(options)}, from ${dayText(first)} to ${dayText(last)}. Times are UTC.`,
        '',
        ...(sightings.length > 0 ? sightings.map(rowOf) : ['No equinox, solstice or eclipse.']),
      ])
    })
}

const dayText = (instant: Instant) => timestampOf(instant).slice(0, 10)
const minuteText = (instant: Instant) => `${dayText(instant)} ${timestampOf(instant).slice(11, 16)}`

const fieldsOf = ({ sky, peak, from, to }: SkyWindow) => ({
  kind: eventsIn(sky)[0],
  peak: timestampOf(peak),
  from: timestampOf(from),
  to: timestampOf(to),
})

const rowOf = ({ name, peak, from, to }: SkyWindow) =>
  `${minuteText(peak)}  ${name.padEnd(22)} counts from ${minuteText(from)} for ${timeSpan((to - from) / SECOND)}`
