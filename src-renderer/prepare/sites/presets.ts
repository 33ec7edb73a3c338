// The things that the palette offers.
import type { ThingDraft } from '#engine/site/edits/site'
import type { Sort } from '../../pictures/plan/icons'

interface Preset {
  sort: Exclude<Sort, 'goods'>
  fields: ThingDraft
  hint: string
}

const preset = (sort: Preset['sort'], fields: ThingDraft, hint: string): Preset => ({
  sort,
  hint,
  fields: { role: sort === 'animal' ? 'guard' : sort, ...fields },
})

export const PRESETS = [
  preset('door', { name: 'Door', kind: 'place' }, 'An anchored place, so it can bear an area.'),
  preset('spot', { name: 'Spot', kind: 'place' }, 'Any other anchored place: a floor, a stair, a wall, a hearth.'),
  preset('chest', { name: 'Chest', kind: 'item' }, 'An item that stands by itself.'),
  preset('weapon', { name: 'Weapon', kind: 'item' }, 'Drop it on its wielder.'),
  preset('armor', { name: 'Armor', kind: 'item' }, 'Drop it on its wearer.'),
  preset('gear', { name: 'Gear', kind: 'item' }, 'A staff, a cloak, a pole. Drop it on its owner.'),
  preset('guard', { name: 'Guard', kind: 'creature' }, 'One of the party, awake.'),
  preset('sleeper', { name: 'Sleeper', kind: 'creature' }, 'One of the party, asleep.'),
  preset(
    'animal',
    { name: 'Animal', kind: 'creature', intelligent: false, mystic: false },
    'Neither intelligent nor mystic.',
  ),
  preset('intruder', { name: 'Intruder', kind: 'creature' }, 'One whom the wards are meant for.'),
]
