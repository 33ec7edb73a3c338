// Campaigns with a record of every kind, and every kind of reference between them.
import fc from 'fast-check'
import { campaignWith } from './campaigns'
import { asJson, soundScenes, wildScenes } from './random-rituals'
import { listsFor } from './rituals'

export const AWKWARD_NAMES = ['__proto__', 'constructor', 'ritual', 'Баба Яга', 'Bo "Red" \\ Tam', '🔥', '// 7', 'gem']

const name = fc.constantFrom(...AWKWARD_NAMES)
const notes = fc.string({ unit: fc.constantFrom(...'a "\\/*\n\t\u2028\0é', '🔥', '\ud800') })
const feet = fc.integer({ min: -9999, max: 9999 }).map((sevenths) => sevenths / 7)

const site = (at) => ({
  id: '__proto__',
  things: [
    { id: 'door', kind: 'place', at },
    { id: 'constructor', kind: 'item' },
    { id: 'guard', character: 'f1' },
  ],
  wards: [
    { id: 'latch', phrase: 'trigger', maker: 'm1', on: 'door', fires: 'door' },
    { id: 'door', phrase: 'PBI fier “Bo', maker: 'm2', on: 'constructor', fires: 'latch', state: 'drawn' },
  ],
  steps: [
    { by: ['guard', 'constructor', 'door'], touches: 'door' },
    { by: ['door'], touches: 'guard', times: 3 },
  ],
  scripts: [{ id: 'night', steps: [{ by: ['guard', 'guard'], touches: 'constructor', stopIfHit: true }] }],
})

const CAMP = {
  id: 'camp',
  floors: [{ id: 'yard', walls: [[[0, 0], [9, 9]]] }, { id: 'loft', heightFeet: 9 }], // prettier-ignore
  rooms: [{ id: 'tent', outline: [[0, 0], [40, 0], [0, 40]] }], // prettier-ignore
  things: [
    { id: 'door', kind: 'place', hidden: true },
    { id: 'guard', character: 'lead', role: 'sleeper', at: [5, 5] },
    { id: 'mule', kind: 'creature', at: [9, 0], floor: 'loft' },
    { id: 'ladder', kind: 'place', leadsTo: 'loft' },
    { id: 'thief', character: 'f2', role: 'intruder' },
    { id: 'axe', kind: 'item', role: 'weapon', carriedBy: 'guard' },
    { id: 'mail', kind: 'item', role: 'armor', carriedBy: 'guard' },
  ],
  wards: [
    { id: 'bell', phrase: 'trigger 1 AoE', on: 'door', fires: 'blaze', rooms: ['tent'], exempt: ['axe'] },
    { id: 'blaze', phrase: 'PBI fire AoE', on: 'door' },
    { id: 'edge', phrase: 'PBI rust permanence', on: 'axe', state: 'drawn' },
    { id: 'shield', phrase: 'protection-from fire', on: 'mail' },
    { id: 'lull', phrase: 'PBI sleep', on: 'guard', state: 'drawn' },
  ].map((ward) => ({ ...ward, maker: 'm1' })),
}

const LINES = [
  { id: 'line', from: [0, 0], to: [900, 600] },
  { id: 'line-2', from: [0, 600], to: [900, 0] },
]

const anyFile = fc
  .record({
    scene: fc.oneof(wildScenes, soundScenes),
    name,
    notes,
    at: fc.tuple(feet, feet),
    preset: fc.constantFrom(undefined, 'd20'),
  })
  .map(({ scene, name, notes, at, preset }) =>
    asJson({
      name,
      rules: { preset, leakPercent: 25 },
      ...listsFor({
        ...scene,
        lead: { ...scene.lead, name, notes, trueName: name, knows: ['gate'], arts: { store: true } },
        fetishes: [...scene.fetishes, { id: 'flask', capacity: 99 }],
        spots: scene.present?.slice(0, 2).map((id) => ({ id, at })),
      }),
      spells: [
        { id: 'gate', level: 10, cost: 100, ...scene.gate },
        { id: 'hex', level: 7, cost: 30 },
      ],
      castings: [
        { id: 'bolt', caster: 'm1', spell: 'gate', target: { unseen: true } },
        { id: 'spark', caster: 'm2', cost: 20 },
      ],
      sites: [site(at), CAMP],
      // Nothing stops a file from giving two of a kit's things one id.
      kits: [{ id: 'kit', things: [...CAMP.things, CAMP.things[0]], wards: CAMP.wards }],
      booklets: [
        {
          id: 'eve',
          notes,
          chapters: [
            { site: 'camp', notes: 'By night.' },
            { ritual: 'rite', notes },
            { site: '__proto__' },
            { title: name },
          ],
        },
      ],
      maps: [{ id: 'marsh', lines: LINES }],
      locations: [{ id: 'coast', lat: 50, lon: 0 }],
      omens: [{ id: 'comet', start: '2395-03-02', location: 'coast' }],
      lingering: [{ id: 'fog', caster: 'm2', needs: 'life' }],
      phrases: [{ id: name, phrase: notes, maker: 'm1' }],
      effects: [{ id: 'rust', minutesPerLevel: 0.5 }],
    }),
  )

export const anyCampaign = anyFile.map(campaignWith)

const HIDEOUT = {
  things: [
    { id: 'assassin', character: 'f1', hidden: true },
    { id: 'dagger', kind: 'item', carriedBy: 'assassin' },
    { id: 'mail', kind: 'item', role: 'armor', carriedBy: 'guard', hidden: true },
    { id: 'guard', character: 'lead' },
  ],
  wards: [
    { id: 'venom', phrase: 'PBI agony', on: 'dagger' },
    { id: 'brand', phrase: 'trigger', on: 'assassin' },
    { id: 'shield', phrase: 'protection-from fire', on: 'mail' },
    { id: 'charm', phrase: 'sound-alarm', on: 'guard', hidden: true },
  ].map((ward) => ({ ...ward, maker: 'm1' })),
}

/** Its wards are hidden in every way that one can be. One site has the assassin in plain sight, for a kit to reuse. */
export const secretiveCampaign = anyFile.map((file) =>
  campaignWith({
    ...file,
    sites: [
      { id: 'hideout', ...HIDEOUT, floors: [{ id: 'den' }, { id: 'attic' }] },
      { id: 'street', things: HIDEOUT.things.map((thing) => ({ ...thing, hidden: false })) },
    ],
    booklets: [{ id: 'eve', chapters: [{ site: 'hideout' }, { ritual: 'rite' }] }],
    kits: [{ id: 'kit', ...HIDEOUT }],
    phrases: [{ id: 'snare', phrase: 'PBI sleep', hidden: true }],
  }),
)

const SOURCES = ['lead', 'm1', 'm2', 'm3', 'f1', 'f2', 'f3', 'crowd', 'gem', 'circle']

/** Its sources have swapped ids and names, so that one which is a mage's in `anyCampaign` may be a fetish's here. */
export const collidingCampaign = fc
  .tuple(anyFile, fc.noBias(fc.shuffledSubarray(SOURCES, { minLength: SOURCES.length })))
  .map(([file, shuffled]) => {
    const swap = (_key, value) => shuffled[SOURCES.indexOf(value)] ?? value
    return campaignWith(JSON.parse(JSON.stringify(file), swap))
  })
