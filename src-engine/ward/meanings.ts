import type { Modifier, WardAction } from '../rules/ward-symbols'

/** What each symbol that is not an effect does, with no figures. */
export const MEANINGS: Record<WardAction | Modifier | 'except' | 'only', string> = {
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
