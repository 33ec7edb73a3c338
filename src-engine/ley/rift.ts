import type { Place } from '../campaign/records/place'
import type { Sky } from '../rules/sky-events'
import { limited, multiplied, sumOf, total, type Line, type Total } from '../rules/total'
import { percent } from '../base/words'
import type { Rules } from '../rules/rules'
import { EVENT_NAMES, eventsIn } from '../sky/spans'
import { isSolsticeFlare } from './draw'
import { isAtNexus, isAtSuperNexus } from './zone'

const D20_CHANCES: Record<string, number> = {
  equinox: 0.3,
  solstice: 0.4,
  lunar: 0.77,
  'partial-solar': 0.88,
  'total-solar': 1,
}
const FLARE_CHANCE = 0.7

/** L7, and under the classic draw the GM's own table (L4). */
export function riftChance(place: Place, sky: Sky, rules: Rules): Total {
  const rule = rules.leyDraw === 'd20' ? 'L7' : 'L4'
  const none = (reason: string) => total('chance', [{ label: 'No rift', amount: 0, rule, reason }])
  if (!isAtNexus(place)) return none('Rifts open only at a nexus.')

  let lines: Line[] = []
  for (const event of eventsIn(sky)) {
    const isFlare = rule === 'L7' && event === 'solstice' && isSolsticeFlare(sky)
    const chance = isFlare ? FLARE_CHANCE : rule === 'L7' ? D20_CHANCES[event] : rules.skyTable[event]?.riftChance
    if (!chance) continue
    // The chances are independent, so each acts on what the others leave.
    const label = `${isFlare ? `Solstice ${sky.time}` : EVENT_NAMES[event]}, ${percent(chance)}`
    lines.push({ label: lines.length > 0 ? `${label} of the rest` : label, amount: chance * (1 - sumOf(lines)), rule })
  }
  if (lines.length === 0) return none('Nothing in this sky opens one.')

  if (rule === 'L7' && isAtSuperNexus(place)) lines = multiplied(lines, 2, 'A super-nexus', rule)
  const { value, ...rest } = total('chance', limited(lines, 1, 'Beyond certainty', rule))
  // Sums of fractions stray in the last digit, which would show a certain rift as ">99.9%".
  return { ...rest, value: Number(value.toFixed(12)) }
}
