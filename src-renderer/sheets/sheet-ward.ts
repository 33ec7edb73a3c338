import type { Appraisal } from '#engine/ward/appraisal'
import type { WardSetup } from '#engine/ward/setup'
import type { WardEntry } from '../wards/entries'

export interface SheetWard {
  entry: WardEntry
  setup: WardSetup
  appraisal: Appraisal
}
