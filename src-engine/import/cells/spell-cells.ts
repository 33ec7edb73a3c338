// The lines of a spell's description. Books word these freely, so only the plain forms are read.
import { Refusal } from '../../base/refusal'
import { FEET_PER_MILE, METRES_PER_FOOT } from '../../base/units'
import { flagIn, likeliestWorth, readLevel, readNumberOrDice, type CellContext, type Reader } from './cells'
import { FIGURE } from './figures'

export const readSpellLevel: Reader = (text, cell) => (/legend|^sol$/i.test(text) ? 'legend' : readLevel(text, cell))

const PER_LEVEL = /\s*(?:per|\/|a|each|x) ?(?:level|lvl)\b\.?(?: of (?:experience|the (?:spell ?)?caster))?/i
const MEASURE = new RegExp(String.raw`^(${FIGURE}) ?(.*)$`, 'i')

type Units = [RegExp, number][]
const IN_FEET: Units = [
  [/^(feet|foot|ft|')$/i, 1],
  [/^(yards?|yds?)$/i, 3],
  [/^(miles?|mi)$/i, FEET_PER_MILE],
  [/^(m|met(er|re)s?)$/i, 1 / METRES_PER_FOOT],
]
const IN_MINUTES: Units = [
  [/^(minutes?|mins?)$/i, 1],
  [/^(melees?|melee rounds?|rounds?)$/i, 0.25],
  [/^(seconds?|secs?|s)$/i, 1 / 60],
  [/^(hours?|hrs?|h)$/i, 60],
  [/^days?$/i, 1440],
]

/** Without its conversion in brackets, and saying whether it is for each level. */
function withoutPerLevel(text: string, field: string, cell: CellContext): string {
  const plain = text.replace(/ ?\([^()]*\)|\.$/g, (aside) => (PER_LEVEL.test(aside) ? ' per level' : ''))
  cell.imply(`perLevel.${field}`, PER_LEVEL.test(plain))
  return plain.replace(PER_LEVEL, '').trim()
}

const measureIn =
  (units: Units, field: string, example: string): Reader =>
  (text, cell) => {
    const [, amount, unit] = MEASURE.exec(withoutPerLevel(text, field, cell)) ?? []
    const named = unit ? [unit.replace(/\.$| radius$/i, '')] : cell.heading.split(/\W+/)
    const [, size] = units.find(([form]) => named.some((word) => form.test(word))) ?? []
    const worth = amount && size ? likeliestWorth(amount, 'decimal', cell) : undefined
    if (worth === undefined) throw new Refusal(`is not a plain measure, such as "${example}"`)
    return worth * size!
  }

export const readRadius = measureIn(IN_FEET, 'area', '10 feet')

export const readRange: Reader = (text, cell) => {
  if (/^(self|touch|self or (others? )?by touch)\.?$/i.test(text)) return cell.imply('reach', 'touch')
  if (/^line of (sight|vision)\.?$/i.test(text)) return cell.imply('reach', 'sight')
  return measureIn(IN_FEET, 'range', '100 feet per level')(text, cell)
}

export const readDuration: Reader = (text, cell) =>
  /^instant\w*\.?$/i.test(text) ? 0 : measureIn(IN_MINUTES, 'duration', '4 melees per level')(text, cell)

export const readDamage: Reader = (text, cell) =>
  flagIn(text) === false && text !== '0' ? undefined : readNumberOrDice(withoutPerLevel(text, 'damage', cell), cell)

/** C2 */
export const readDefense: Reader = (text) => {
  if (/^(standard|resisted|yes)/i.test(text)) return 'resisted'
  if (/dodge|parry|defensible/i.test(text)) return 'defensible'
  if (/^(none|neither|no|not applicable)\.?$/i.test(text)) return 'neither'
  throw new Refusal('is not "standard", "dodge" or "none"')
}
