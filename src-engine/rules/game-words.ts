// The game's own words, for a GM who has not met them.
import type { RuleId } from './catalog'

interface Entry {
  rule: RuleId
  meaning: string
  /** How else it is written in a sentence, besides with an "s". */
  forms: string[]
}

const word = (rule: RuleId, meaning: string, ...forms: string[]): Entry => ({ rule, meaning, forms })

// prettier-ignore
export const GAME_WORDS = {
  'P.P.E.': word('P1', 'Potential Psychic Energy: what magic runs on. Everyone has a little, and mages have a lot.'),
  pool: word('P1', 'The P.P.E. that someone has when fully rested.'),
  'cut off': word('P2', 'Unable to take in P.P.E. from anything outside, because of implants.'),
  overcharge: word('P3', 'P.P.E. that a mage holds beyond his own pool.'),
  patron: word('P4', 'A god or other power that grants its servants a second pool of P.P.E.'),
  'ley line': word('L1', 'A river of magic across the land. Spells are stronger near one, and a mage can draw on it.'),
  nexus: word('L1', 'Where ley lines cross. It gives far more than a line, and most of all under a rare sky.', 'nexuses'),
  'super-nexus': word('L1', 'A nexus where scores of ley lines meet. You decide which these are.', 'super-nexuses'),
  'ley point': word('L5', 'One share of what a mage may draw from the ley in a game session.'),
  rift: word('L7', 'A tear into another world, which may open by itself at a nexus.'),
  save: word('C2', 'A roll to resist magic: a d20 plus any bonus, which must reach the number shown.'),
  'Spell Strength': word('C2', "The number that a target must roll to resist a mage's spells. It begins at 12."),
  'M.E. check': word('C5', 'A test of Mental Endurance, to keep casting through a distraction.'),
  participant: word('G1', 'Someone who stands in the circle and gives P.P.E. straight to the ritual.'),
  channel: word('G2', 'How much a leader can handle: so many people in his circle, and so much P.P.E. a round.'),
  donor: word('G5', 'Someone who gives P.P.E. to a mage, who passes it on.'),
  slot: word('G5', 'A place for one living donor. A mage has more as he gains levels.'),
  pledge: word('G6', 'How much of his own P.P.E. someone offers. It is all of it, unless you say less.'),
  stranded: word('G6', 'Sent to a mage who has no room for it, and so wasted.'),
  sacrifice: word('G8', 'Someone who is killed for the P.P.E. that a death sets free.'),
  prop: word('G8', 'A thing that helps a ritual, such as a pentagram or a crystal, by as much P.P.E. as you say.'),
  crowd: word('G9', 'Many people alike, kept as one entry with a count of heads.'),
  ritual: word('R1', 'A spell cast slowly, so that many people and things can pay for it together.'),
  leader: word('R1', 'The mage who casts a ritual. All its energy goes through his hands.'),
  'melee round': word('R2', "The game's unit of time in a fight, and the beat by which a ritual gathers energy."),
  threat: word('R8', 'Something that may go wrong partway through a ritual, such as the heroes arriving.'),
  fetish: word('F1', 'An object that stores P.P.E. for later, such as a gem, a feather or a bone.', 'fetishes'),
  Spellcraft: word('F2', "A mage's skill at handling magic: a d20 plus his bonus, against a difficulty (DC)."),
  ward: word('W1', 'A row of magic symbols on a place, item or creature, which guards it or raises an alarm.'),
  diabolist: word('W11', 'A mage who works by drawing wards.'),
  inflict: word('T1', 'A ward that puts its effect on the very thing that it is drawn on.'),
  'protection from': word('T1', 'A ward that shields what it is drawn on from one effect.', 'protection-from'),
  'protection by infliction': word('T4', 'A trap: a ward that strikes whoever touches it.', 'protection-by-infliction'),
  'area of effect': word('W7', 'A symbol that spreads a ward over everything around it.', 'area-of-effect'),
  permanence: word('W8', 'A symbol that keeps a ward from being used up.'),
  'true name': word('W9', "Someone's real, full name. Written into a ward, it spares him or singles him out."),
  empowered: word('W11', 'Switched on. A ward that is only drawn does nothing until its maker empowers it.', 'empower'),
  activation: word('W11', 'One empowering of a ward. A diabolist has only so many each day.'),
  spent: word('T6', 'Used up. A ward fires once, unless it is permanent.'),
  bearer: word('T2', 'The place, item or creature that a ward is drawn on.'),
  sequence: word('T2', 'Numbered wards on one bearer, which go off one after another.'),
  trigger: word('T5', 'An alarm that fires another ward, which is attached to it.'),
  blunder: word('T7', 'A ward that is allowed, but will hurt the wrong person or do nothing.'),
}

export type GameWord = keyof typeof GAME_WORDS

export const GAME_WORD_NAMES = (Object.keys(GAME_WORDS) as GameWord[]).toSorted((a, b) =>
  a.toLowerCase() < b.toLowerCase() ? -1 : 1,
)

/** These are in nearly every sentence, and marking them would hide the rest. */
const EVERYDAY: GameWord[] = ['ritual', 'leader', 'ward']

const BY_FORM = new Map(
  GAME_WORD_NAMES.filter((name) => !EVERYDAY.includes(name)).flatMap((name) =>
    [name, ...GAME_WORDS[name].forms].flatMap((form) => [form, `${form}s`]).map((form) => [form.toLowerCase(), name]),
  ),
)

const ANY_FORM = new RegExp(
  `(?<![\\p{L}-])(${[...BY_FORM.keys()].join('|').replaceAll('.', '\\.')})(?![\\p{L}-])([.,;:]?)`,
  'giu',
)

interface Piece {
  text: string
  word?: GameWord
  /** The punctuation after a game word, which must stay on its line. */
  stop?: string
}

/** The text in pieces, with each game word in a piece of its own the first time that it comes. */
export function splitAtGameWords(text: string): Piece[] {
  const pieces: Piece[] = []
  let done = 0
  for (const { 0: whole, 1: form = '', 2: stop, index } of text.matchAll(ANY_FORM)) {
    const word = BY_FORM.get(form.toLowerCase())
    if (pieces.some((piece) => piece.word === word)) continue
    pieces.push({ text: text.slice(done, index) }, { text: form, word, stop })
    done = index + whole.length
  }
  return [...pieces, { text: text.slice(done) }]
}
