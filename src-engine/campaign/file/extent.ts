// How much a campaign holds. No edit and no file may make one whose own file would be too large to open again.
import { Refusal } from '../../explain/refusal'
import { figure } from '../../explain/words'
import { oncePer } from '../../remembering'
import { headOf, LIST_NAMES, type Campaign } from '../campaign'
import { LIMITS } from '../records/fields'

interface Extent {
  values: number
  characters: number
}

function measure(value: unknown, extent: Extent = { values: 0, characters: 0 }): Extent {
  if (value !== undefined) extent.values++
  if (typeof value === 'string') extent.characters += value.length
  if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) measure(inner, extent)
  return extent
}

/** Records never change, so an edit measures only those that it made. */
const extentOfRecord = oncePer((record: object) => measure(record))

/** What a file holds besides the campaign: its format, its version and the set of its images. */
const STAMP_VALUES = 3

function extentOf(campaign: Campaign): Extent {
  const extent = measure(headOf(campaign), { values: STAMP_VALUES + LIST_NAMES.length, characters: 0 })
  for (const list of LIST_NAMES) {
    for (const record of campaign[list].byId.values()) {
      const own = extentOfRecord(record)
      // An export has one more value for each image.
      extent.values += own.values + ('image' in record ? 1 : 0)
      extent.characters += own.characters
    }
  }
  return extent
}

export function checkExtent(campaign: Campaign): void {
  const overfull = LIST_NAMES.find((list) => campaign[list].order.length > LIMITS.list)
  if (overfull) throw new Refusal(`Too many ${overfull}: the limit is ${figure(LIMITS.list)}.`)

  const extent = extentOf(campaign)
  const passed = (['values', 'characters'] as const).find((unit) => extent[unit] > LIMITS[unit])
  if (passed) throw new Refusal(`The campaign would be too large: the limit is ${figure(LIMITS[passed])} ${passed}.`)
}
