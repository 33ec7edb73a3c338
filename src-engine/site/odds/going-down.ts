// T9: each intruder's chance of going down, and anyone's, with the words and the sums that explain them.
import { counted, figure, listedInBrief, percent } from '../../base/words'
import { sumOf, type Line } from '../../rules/total'
import type { SiteThing } from '../things'
import type { PlayableSite } from '../wards'
import { methodSentence, ROUNDING, type ExplainedChance } from './breakdown'
import type { ThingOdds } from './damage'
import type { SiteOdds } from './outcomes'

export interface Falls {
  /** The intruders who have hit points, the likeliest to go down first. */
  each: (ExplainedChance & { thing: SiteThing })[]
  /** Absent where there are none. */
  anyone: ExplainedChance | undefined
  /** The intruders who can take damage on this walk, but have no hit points to set against it. */
  unknown: SiteThing[]
}

export const hitPointsText = ({ hitPoints = 0, isMega }: SiteThing): string =>
  isMega ? `${figure(hitPoints)} M.D.C.` : counted(hitPoints, 'hit point')

function fallOf(thing: SiteThing, { down = 0, damage }: ThingOdds, { simulated }: SiteOdds): ExplainedChance {
  const { name } = thing
  const hurt = damage?.chance ?? 0
  const lines: Line[] = [{ label: `${name} takes damage`, amount: hurt, rule: 'T4' }]
  if (hurt - down > ROUNDING) {
    lines.push({ label: `It comes to less than ${hitPointsText(thing)}`, amount: down - hurt, rule: 'T9' })
  }
  const says = damage
    ? `${name} takes damage on ${percent(hurt)} of the walks by this script, and then ${figure(Math.round(damage.mean / hurt))} on average. On ${percent(down)} of all walks it uses up ${name}’s ${hitPointsText(thing)}, and ${name} goes down.`
    : `Nothing on this walk does damage to ${name}${thing.isMega ? ', since only mega-damage harms M.D.C' : ''}.`
  return {
    label: `${name} goes down`,
    says: `${says} ${methodSentence({ simulated })}`,
    total: { value: down, unit: 'chance', lines },
    rule: 'T9',
    simulated,
  }
}

function fallOfAnyone(
  each: ExplainedChance[],
  unknown: SiteThing[],
  { chance, simulated }: NonNullable<SiteOdds['anyDown']>,
): ExplainedChance {
  const lines = each.map(({ label, total }): Line => ({ label, amount: total.value, rule: 'T9' }))
  const overlap = chance - sumOf(lines)
  if (overlap < -ROUNDING) lines.push({ label: 'Walks counted more than once above', amount: overlap, rule: 'T9' })
  const says = [
    `At least one intruder takes as much damage as he has hit points on ${percent(chance)} of the walks by this script.`,
    'Sleep, fear and the like do not count.',
    unknown.length > 0 &&
      `This leaves out ${listedInBrief(unknown.map(({ name }) => name))}, with no hit points on record.`,
    methodSentence({ simulated }),
  ]
  return {
    label: 'Someone goes down',
    says: says.filter(Boolean).join(' '),
    total: { value: chance, unit: 'chance', lines },
    rule: 'T9',
    simulated,
  }
}

export function fallsOf({ things }: PlayableSite, odds: SiteOdds): Falls {
  const intruders = things.filter(({ role }) => role === 'intruder')
  const each = intruders
    .filter(({ hitPoints }) => hitPoints !== undefined)
    .map((thing) => ({ thing, ...fallOf(thing, odds.things[thing.index]!, odds) }))
    .toSorted((a, b) => b.total.value - a.total.value)
  const unknown = intruders.filter(({ hitPoints, index }) => hitPoints === undefined && odds.things[index]!.damage)
  return { each, unknown, anyone: odds.anyDown && fallOfAnyone(each, unknown, odds.anyDown) }
}
