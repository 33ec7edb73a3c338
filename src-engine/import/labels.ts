// Which column a label stands for.
import { COLUMNS, type Column, type ImportList } from './columns'
import { keyOf } from './text'

export interface Match {
  column: Column
  /** Lower is a better label for that column. */
  rank: number
}

/** A label's best rank must be the one that stays, so the worst go in first. */
const matchesIn = (list: ImportList) =>
  new Map(
    COLUMNS[list].flatMap((column) => column.labels.map((label, rank) => [label, { column, rank }] as const).reverse()),
  )

const MATCHES = { characters: matchesIn('characters'), spells: matchesIn('spells') }

/** Words that leave a label's meaning as it is: "Level of Experience", "Permanent P.P.E. Base". */
const FILLER =
  /\b(of|xp|x\.p|exp|experience|char|character|npc|occ|average|avg|base|permanent|perm|personal|starting|total|max|maximum|points?|pool|each|per head|score|attribute|bonus)\b/gi
const LONGEST_LABEL = 60
const LOOSE = 100

export function matchLabel(list: ImportList, label: string): Match | undefined {
  if (label.length > LONGEST_LABEL) return undefined
  const matches = MATCHES[list]
  const exact = matches.get(keyOf(label))
  if (exact) return exact
  const plain = label
    .replaceAll('_', ' ')
    .replace(FILLER, '')
    .replace(/current(?= l(eve|v))/i, '')
  const loose = matches.get(keyOf(plain)) ?? matches.get(keyOf(plain.replace(/\(.*\)|\[.*\]/, '')))
  // "P.E. Bonus" is not P.E., and "Total Points" is not a name.
  const isOther = /bonus/i.test(label) && !['saveBonus', 'spellcraft'].includes(loose?.column.key ?? '')
  return loose && !isOther ? { ...loose, rank: loose.rank + LOOSE } : undefined
}

const keysOf = (labels: string) => new Set(labels.split(',').map(keyOf))

/** What else stat blocks give, of which a line may hold several. */
export const OTHER_FIGURES = keysOf(`
  iq, me, ma, ps, pp, pb, spd, speed, hp, hit points, sdc, mdc, isp, chi, ar, armor rating, horror factor, hf, xp, exp,
  experience, experience points, xp points, next level, height, weight, size, eyes, hair, sex, gender, race, species, alignment, player,
  player name, attacks, attacks per melee, character sheet`)

/** What they give in sentences, where a level or a pool that is mentioned is someone else's. */
export const OTHER_PROSE = keysOf(`
  description, disposition, appearance, personality, history, background, insanity, skills, skills of note, psionics,
  psionic powers, powers, abilities, natural abilities, special abilities, racial abilities, occ abilities, occ skills,
  equipment, gear, inventory, weapons, armor, body armor, magic items, cybernetics, vehicles, money, combat, combat data,
  bonuses, combat bonuses, saves, saving throws, allies, enemies, minions, followers, alias, aliases, also known as`)

export type Mapping = (string | undefined)[]

/** The key of the column under each heading. Of several for one field, only the best is taken. */
export function mappingFor(list: ImportList, headings: string[]): Mapping {
  const matches = headings.map((heading) => matchLabel(list, heading))
  const best = new Map<Column, number>()
  matches.forEach((match, i) => {
    const rival = match && matches[best.get(match.column) ?? -1]
    if (match && (!rival || match.rank < rival.rank)) best.set(match.column, i)
  })
  return matches.map((match, i) => (match && best.get(match.column) === i ? match.column.key : undefined))
}
