// Campaigns with a record of every kind, and every kind of reference between them.
import fc from 'fast-check'
import { campaignWith } from './campaigns'
import { asJson, wildScenes } from './random-rituals'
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

export const anyCampaign = fc
  .record({ scene: wildScenes, name, notes, at: fc.tuple(feet, feet), preset: fc.constantFrom(undefined, 'd20') })
  .map(({ scene, name, notes, at, preset }) =>
    campaignWith(
      asJson({
        name,
        rules: { preset, leakPercent: 25 },
        ...listsFor({
          ...scene,
          lead: { ...scene.lead, name, notes, trueName: name, knows: ['gate'] },
          spots: scene.present.slice(0, 2).map((id) => ({ id, at })),
        }),
        castings: [{ id: 'bolt', caster: 'm1', spell: 'gate', target: { unseen: true } }],
        sites: [site(at)],
        phrases: [{ id: name, phrase: notes, maker: 'm1' }],
        effects: [{ id: 'rust', minutesPerLevel: 0.5 }],
      }),
    ),
  )
