// W8, W9, W11, W12: what it takes each maker to lay a site's wards.
import type { Campaign } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import type { Ward } from '../campaign/records/site'
import { total, type Line, type Total } from '../rules/total'
import { type Unit } from '../base/units'
import { groupBy } from '../base/group-by'
import type { RuleId } from '../rules/catalog'
import type { Reading, Survey } from './survey'
import { activationsOf } from '../ward/numbers'
import type { WardSetup } from '../ward/setup'
import { substanceOf } from '../ward/substances'
import { captionOf, isName, type WardSymbol } from '../rules/ward-symbols'

/** W8: a modifier needs special components, and those of permanence are very rare. */
type Rarity = 'very rare' | 'special' | 'plain'
const RARITIES: Rarity[] = ['very rare', 'special', 'plain']

export interface Supply {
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
  supplies: Supply[]
}

interface Piece extends Reading {
  ward: Ward
  isSound: boolean
}

/** For every ward in the site, whatever its state, or for the one with this id. */
export function billOf(campaign: Campaign, { wards, readings }: Survey, only?: string): MakerBill[] {
  const pieces = wards
    .filter(({ id }) => only === undefined || id === only)
    .map(({ record, index, duty }): Piece => ({ ...readings[index]!, ward: record, isSound: duty !== 'faulty' }))
  return [...groupBy(pieces, ({ ward }) => ward.maker).values()].map((made) => makerBill(campaign, made))
}

function makerBill(campaign: Campaign, pieces: Piece[]): MakerBill {
  const { maker, rules } = pieces[0]!.setup
  const sound = pieces.filter(({ isSound }) => isSound)

  function sum(unit: Unit, rule: RuleId, figureOf: (piece: Piece) => Total | number): Total {
    const lineOf = (piece: Piece): Line => {
      const label = piece.ward.name
      if (!piece.isSound) return { label, rule, amount: 0, reason: 'It breaks a rule, so is not counted.' }
      const figure = figureOf(piece)
      return {
        label,
        rule,
        ...(typeof figure === 'number' ? { amount: figure } : { amount: figure.value, lines: figure.lines }),
      }
    }
    return total(unit, pieces.map(lineOf))
  }

  const dailyLimit = maker && activationsOf(maker, rules)
  return {
    maker,
    activations: sum('number', 'W11', () => 1),
    dailyLimit,
    days: dailyLimit?.value ? Math.ceil(sound.length / dailyLimit.value) : undefined,
    waiting: sound.filter(({ ward }) => ward.state === 'drawn').length,
    ppe: sum('ppe', 'W11', ({ appraisal }) => appraisal.ppe),
    time: sum('seconds', 'W12', ({ ward, appraisal }) => (ward.carved ? appraisal.timeToCarve : appraisal.timeToDraw)),
    timeToDraw: sum('seconds', 'W12', ({ appraisal }) => appraisal.timeToDraw),
    timeToCarve: sum('seconds', 'W12', ({ appraisal }) => appraisal.timeToCarve),
    silver: sum('number', 'W9', ({ appraisal }) => appraisal.phrase.symbols.filter(isName).length),
    supplies: suppliesFor(
      sound.flatMap(({ appraisal }) => appraisal.phrase.symbols.filter((symbol) => !isName(symbol))),
      campaign,
      pieces[0]!.setup,
    ),
  }
}

const rarityOf = ({ part, word }: WardSymbol): Rarity =>
  part !== 'modifier' ? 'plain' : word === 'permanence' ? 'very rare' : 'special'

function suppliesFor(symbols: WardSymbol[], { substances }: Campaign, { effects }: WardSetup): Supply[] {
  const alike = groupBy(symbols, ({ part, word }) => (part === 'number' ? part : `${part} ${word}`))
  return [...alike.values()]
    .map((same): Supply => {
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
