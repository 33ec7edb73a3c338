import type { RuleId, SourceTag } from './catalog'

export interface Figure {
  value: number
  min: number
  max: number
  rule: RuleId
  tag: SourceTag
  label: string
}

const figure = (value: number, rule: RuleId, tag: SourceTag, label: string, min = 0, max = 10_000): Figure => ({
  value,
  min,
  max,
  rule,
  tag,
  label,
})

/** The whole numbers in the rules that a GM can change. A preset never touches them. */
export const FIGURES = {
  meleeRoundSeconds: figure(15, 'R2', 'book', 'Seconds in a melee round', 1, 60),
  halfActionSeconds: figure(3, 'G5', 'book', 'Seconds in a half action', 1, 60),
  channelPerLevel: figure(20, 'G2', 'ruling', "The leader's channel, for each level", 1),
  levelsPerDonor: figure(3, 'G5', 'd20', 'Levels needed for each donor', 1, 100),
  armorSurchargePercent: figure(20, 'C4', 'classic', 'Extra cost in insulating armor, percent'),
  ritualSaveBonus: figure(4, 'R3', 'classic', 'Added to Spell Strength in a ritual', 0, 100),
  leakPercent: figure(30, 'R7', 'classic', 'Leaked at each interruption, percent', 0, 100),
  ruinSeconds: figure(30, 'R7', 'classic', 'Longest interruption that a ritual survives, seconds'),
  lineDraw: figure(10, 'L4', 'classic', 'Classic draw on a line, P.P.E. a round'),
  nexusDraw: figure(20, 'L4', 'classic', 'Classic draw at a nexus, P.P.E. a round'),
  leyPointsPerLevel: figure(10, 'L5', 'd20', 'd20 ley points for each level'),
  wardSave: figure(14, 'W5', 'book', 'Save against a ward, to begin with', 1, 100),
  levelsPerWardSave: figure(5, 'W5', 'book', 'Levels for each +1 to that save', 1, 100),
  mostWardSaveBonus: figure(3, 'W5', 'book', 'Most that levels add to that save', 0, 100),
  alarmSaveBonus: figure(3, 'W5', 'ward', "Added to an alarm's save", 0, 100),
  protectionMinutesPerLevel: figure(10, 'W4', 'ward', 'Minutes of protection-from for each level'),
  auraMinutesPerLevel: figure(5, 'W4', 'ward', 'Minutes of a class or color for each level'),
  areaFeetPerLevel: figure(10, 'W7', 'ward', 'Feet of radius for each level'),
  symbolPpe: figure(1, 'W11', 'book', 'P.P.E. for a symbol'),
  powerPpe: figure(5, 'W11', 'book', 'P.P.E. for power'),
  permanencePpe: figure(20, 'W11', 'book', 'P.P.E. for permanence'),
  namePpe: figure(0, 'W11', 'ruling', 'P.P.E. for a true name'),
  doubleActivationsLevel: figure(3, 'W11', 'book', 'Level from which daily activations are P.E. ×2', 1, 100),
  tripleActivationsLevel: figure(9, 'W11', 'book', 'Level from which daily activations are P.E. ×3', 1, 100),
  quadrupleActivationsLevel: figure(15, 'W11', 'book', 'Level from which daily activations are P.E. ×4', 1, 100),
  drawRounds: figure(1, 'W12', 'book', 'Melee rounds to draw a symbol or name'),
  carveHours: figure(3, 'W12', 'book', 'Hours to carve a symbol or name'),
  permanenceHours: figure(120, 'W12', 'book', 'Hours to make the permanence symbol'),
}

export type Figures = Record<keyof typeof FIGURES, number>

export const mapFigures = <T>(convert: (figure: Figure) => T): Record<keyof Figures, T> =>
  Object.fromEntries(Object.entries(FIGURES).map(([key, entry]) => [key, convert(entry)])) as Record<keyof Figures, T>
