import type { Effect } from '#engine/campaign/records/effect'
import type { Mark } from '#engine/sheets/handout'
import type { Effects } from '#engine/ward/effects'
import {
  ACTIONS,
  captionOf,
  MODIFIERS,
  type WardAction,
  type Modifier,
  type WardSymbol,
} from '#engine/rules/ward-symbols'

export interface KeyShelf {
  title: string
  aside: string
  marks: Mark[]
  /** One for each mark, on a shelf whose words do not speak for themselves. */
  meanings?: string[]
}

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 42]

const MEANINGS: Record<WardAction | Modifier | 'except' | 'only', string> = {
  inflict: 'Strikes its bearer as it is empowered.',
  'protection-from': 'Guards its bearer against the effect.',
  'protection-by-infliction': 'Strikes whoever touches it.',
  'silent-alarm': 'Tells only its maker.',
  'sound-alarm': 'Tells everyone in earshot.',
  'trigger-alarm': 'Fires another ward.',
  'magic-alarm': 'A trigger that feels only magic.',
  power: 'Doubles the effect.',
  'area-of-effect': 'Reaches all around an anchored place.',
  permanence: 'Keeps it for good.',
  except: 'This one is safe.',
  only: 'No other can set it off.',
}

/** The key names nobody and gives no figures, so that it can go to the players. */
export function keyShelves(shown: Effect[], effects: Effects): KeyShelf[] {
  const shelf = (title: string, aside: string, symbols: WardSymbol[]): KeyShelf => ({
    title,
    aside,
    marks: symbols.map((symbol) => ({ symbol, reading: captionOf(symbol, effects) })),
  })
  const ofKind = (kind: Effect['kind']) =>
    shown.flatMap((effect): WardSymbol[] => (effect.kind === kind ? [{ part: 'effect', word: effect.id }] : []))
  const actions = ACTIONS.map((word): WardSymbol => ({ part: 'action', word }))
  const modifiers = MODIFIERS.map((word): WardSymbol => ({ part: 'modifier', word }))
  const numbers = NUMBERS.map((number): WardSymbol => ({ part: 'number', word: String(number) }))
  const keywords = ['except', 'only'] as const

  return [
    { ...shelf('Actions', 'stand on a line', actions), meanings: ACTIONS.map((word) => MEANINGS[word]) },
    shelf('Conditions', 'are drawn in a ring', ofKind('active')),
    shelf('Classes', 'have six sides', ofKind('class')),
    shelf('Colors', 'are drops', ofKind('color')),
    shelf('Numbers', 'put wards in order: units to the right of the stave, and tens to its left', numbers),
    { ...shelf('Modifiers', 'are diamonds', modifiers), meanings: MODIFIERS.map((word) => MEANINGS[word]) },
    {
      title: 'True names',
      aside: 'come last, in silver, and each has a stroke of its own',
      marks: keywords.map((part) => ({ symbol: { part, word: 'a name' }, reading: part })),
      meanings: keywords.map((word) => MEANINGS[word]),
    },
  ].filter(({ marks }) => marks.length > 0)
}
