// Distances and speeds as a GM types them.
import { numberIn, unambiguous } from '../base/numbers'
import { Refusal } from '../base/refusal'
import { FEET_PER_MILE, KILOMETRES_PER_MILE, METRES_PER_FOOT, type Units } from '../base/units'
import { listed, quoted } from '../base/words'

/** A unit that can be typed, and how many feet or miles an hour it is. */
interface Measure {
  symbol: string
  spellings: RegExp
  size: number
}

const FOOT: Measure = { symbol: 'ft', spellings: /^(ft|f(oo|ee)t|['’′])$/, size: 1 }
const YARD: Measure = { symbol: 'yd', spellings: /^(yd|yard)s?$/, size: 3 }
const MILE: Measure = { symbol: 'mi', spellings: /^(mi|miles?)$/, size: FEET_PER_MILE }
const METRE: Measure = { symbol: 'm', spellings: /^(m|met(re|er)s?)$/, size: 1 / METRES_PER_FOOT }
const KILOMETRE: Measure = { symbol: 'km', spellings: /^(km|kilomet(re|er))s?$/, size: 1000 / METRES_PER_FOOT }
const MPH: Measure = { symbol: 'mph', spellings: /^mph$/, size: 1 }
const KMH: Measure = { symbol: 'km/h', spellings: /^(km\/?h|kph)$/, size: 1 / KILOMETRES_PER_MILE }

const LENGTHS = [FOOT, YARD, MILE, METRE, KILOMETRE]

const rounded = (value: number, decimals: number) => Number(value.toFixed(decimals))

/** A bare number is in the `usual` measure. */
function notation(noun: string, measures: Measure[], usual: Measure, larger?: Measure) {
  return {
    show(value: number): string {
      const isRound = larger && value >= larger.size && Number.isInteger(rounded((4 * value) / larger.size, 6))
      const { size, symbol } = isRound ? larger : usual
      return `${unambiguous(rounded(value / size, 3))} ${symbol}`
    },

    read(text: string): number {
      const [, digits = '', word = ''] = /^((?:[^a-z'’′]|['’](?=\d))*)(.*?)\.?$/.exec(text.trim().toLowerCase()) ?? []
      const measure = word ? measures.find(({ spellings }) => spellings.test(word)) : usual
      const value = numberIn(digits, 'decimal') * (measure?.size ?? NaN)
      // Rounded, so that 152.4 m is not a hair beyond a limit of 500 feet.
      if (!Number.isNaN(value)) return rounded(value, 5)
      const symbols = measures.map(({ symbol }) => symbol)
      throw new Refusal(`${quoted(text)} is not a ${noun}: give a number of ${listed(symbols, 'or')}.`)
    },
  }
}

/** Reads "60", "2 miles" or "300 m" as feet, and shows feet in these units. */
export const distanceNotation = (units: Units) =>
  units === 'feet' ? notation('distance', LENGTHS, FOOT, MILE) : notation('distance', LENGTHS, METRE, KILOMETRE)

/** The same for a map's scale, where a bare number is miles or kilometres. The value is still feet. */
export const longDistanceNotation = (units: Units) => notation('distance', LENGTHS, units === 'feet' ? MILE : KILOMETRE)

/** Reads "50", "50 mph" or "80 km/h" as miles an hour. */
export const speedNotation = (units: Units) => notation('speed', [MPH, KMH], units === 'feet' ? MPH : KMH)
