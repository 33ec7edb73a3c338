// W8, W9, W11, W12: what it takes each maker to lay a site's wards.
import type { Campaign } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import { total, type Line, type Total } from '../rules/total'
import { type Unit } from '../base/units'
import { groupBy } from '../base/group-by'
import type { RuleId } from '../rules/catalog'
import type { SiteWard } from './wards'
import { activationsOf } from '../ward/numbers'
import type { WardSetup } from '../ward/setup'
import { substanceOf } from '../ward/substances'
import { captionOf, isName, type WardSymbol } from '../rules/ward-symbols'

/** W8: a modifier needs special components, and those of permanence are very rare. */
type Rarity = 'very rare' | 'special' | 'plain'
const RARITIES: Rarity[] = ['very rare', 'special', 'plain']

export interface Ingredient {
  /** The symbol's words, or "number" for all the numbers. */
  symbol: string
  count: number
  substance: string | undefined
  rarity: Rarity
}

export interface MakerBill {
  /** Absent for the wards that have none. */
  maker: Character | undefined
  activations: Total
  dailyLimit: Total | undefined
  /** Absent without a maker, or for one who can empower nothing. */
  days: number | undefined
  /** How many of the activations are still to come. */
  waiting: number
  ppe: Total
  /** With each ward drawn or carved as it is marked. */
  time: Total
  timeToDraw: Total
  timeToCarve: Total
  /** Names, each written in silver. */
  silver: Total
  /** The rarest first. */
  ingredients: Ingredient[]
}

const isSound = ({ status }: SiteWard): boolean => status !== 'faulty'

/** For these wards of one site, whatever their state. */
export const billOf = (campaign: Campaign, wards: SiteWard[]): MakerBill[] =>
  [...groupBy(wards, ({ record }) => record.maker).values()].map((made) => makerBill(campaign, made))

function makerBill(campaign: Campaign, wards: SiteWard[]): MakerBill {
  const { maker, rules } = wards[0]!.setup
  const sound = wards.filter(isSound)

  function sum(unit: Unit, rule: RuleId, figureOf: (ward: SiteWard) => Total | number): Total {
    function lineOf(ward: SiteWard): Line {
      const line = { label: ward.name, rule }
      if (!isSound(ward)) return { ...line, amount: 0, reason: 'It breaks a rule, so is not counted.' }
      const figure = figureOf(ward)
      return typeof figure === 'number'
        ? { ...line, amount: figure }
        : { ...line, amount: figure.value, lines: figure.lines }
    }
    return total(unit, wards.map(lineOf))
  }

  const dailyLimit = maker && activationsOf(maker, rules)
  return {
    maker,
    activations: sum('number', 'W11', () => 1),
    dailyLimit,
    days: dailyLimit?.value ? Math.ceil(sound.length / dailyLimit.value) : undefined,
    waiting: sound.filter(({ record }) => record.state === 'drawn').length,
    ppe: sum('ppe', 'W11', ({ verdict }) => verdict.ppe),
    time: sum('seconds', 'W12', ({ record, verdict }) => (record.carved ? verdict.timeToCarve : verdict.timeToDraw)),
    timeToDraw: sum('seconds', 'W12', ({ verdict }) => verdict.timeToDraw),
    timeToCarve: sum('seconds', 'W12', ({ verdict }) => verdict.timeToCarve),
    silver: sum('number', 'W9', ({ verdict }) => verdict.phrase.symbols.filter(isName).length),
    ingredients: ingredientsFor(
      sound.flatMap(({ verdict }) => verdict.phrase.symbols.filter((symbol) => !isName(symbol))),
      campaign,
      wards[0]!.setup,
    ),
  }
}

const rarityOf = ({ part, word }: WardSymbol): Rarity =>
  part !== 'modifier' ? 'plain' : word === 'permanence' ? 'very rare' : 'special'

function ingredientsFor(symbols: WardSymbol[], { substances }: Campaign, { effects }: WardSetup): Ingredient[] {
  const alike = groupBy(symbols, ({ part, word }) => (part === 'number' ? part : `${part} ${word}`))
  return [...alike.values()]
    .map((same): Ingredient => {
      const first = same[0]!
      return {
        symbol: first.part === 'number' ? 'number' : captionOf(first, effects),
        count: same.length,
        substance: substanceOf(first, effects, substances),
        rarity: rarityOf(first),
      }
    })
    .sort((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity))
}
