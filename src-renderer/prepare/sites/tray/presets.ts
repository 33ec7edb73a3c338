// The things and wards that the tray offers in any campaign.
import type { LibraryPhrase } from '#engine/campaign/records/phrase'
import type { Site } from '#engine/campaign/records/site'
import type { ThingDraft } from '#engine/site/edits/site'
import { BLANK_WARD } from '#engine/site/edits/wards'
import type { Sort } from '../../../pictures/plan/icons'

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
  preset(
    'door',
    { name: 'Secret door', kind: 'place', door: 'secret' },
    'Kept off the players’ plan until you show it.',
  ),
  preset('stairs', { name: 'Stairs', kind: 'place' }, 'An anchored place that leads to another floor.'),
  preset('spot', { name: 'Spot', kind: 'place' }, 'Any other anchored place: a floor, a wall, a hearth.'),
  preset('chest', { name: 'Chest', kind: 'item' }, 'An item that stands by itself.'),
  preset('weapon', { name: 'Weapon', kind: 'item' }, 'Drop it on its wielder.'),
  preset('armor', { name: 'Armor', kind: 'item' }, 'Drop it on its wearer.'),
  preset('gear', { name: 'Gear', kind: 'item' }, 'A staff, a cloak, a pole. Drop it on its owner.'),
  preset('guard', { name: 'Guard', kind: 'creature' }, 'On the wards’ side, and awake.'),
  preset('sleeper', { name: 'Sleeper', kind: 'creature' }, 'On the wards’ side, and asleep.'),
  preset(
    'animal',
    { name: 'Animal', kind: 'creature', intelligent: false, mystic: false },
    'Neither intelligent nor mystic.',
  ),
  preset('intruder', { name: 'Intruder', kind: 'creature' }, 'One whom the wards are meant for.'),
]

const STOCK_WARDS = [
  { id: 'Fire', name: 'Fire ward', phrase: 'protection-by-infliction fire' },
  { id: 'Sleep', name: 'Sleep ward', phrase: 'protection-by-infliction sleep' },
  { id: 'Alarm', name: 'Sound alarm', phrase: 'sound-alarm' },
  { id: 'Blank', ...BLANK_WARD },
]

/** Wards to begin from, by the same maker as the site's last. The id of each is its short name. */
export const stockWards = ({ wards }: Site): LibraryPhrase[] =>
  STOCK_WARDS.map((ward) => ({ notes: '', bearer: 'place', maker: wards.at(-1)?.maker, ...ward }))
