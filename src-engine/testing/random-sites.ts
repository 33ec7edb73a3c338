// Small sites with every kind of ward, each described twice: as a GM's file, and as facts for the brute force.
import fc from 'fast-check'
import { DOOR } from './sites'

const EFFECTS = [
  { id: 'scald', feels: 'anything', damage: '1D4' },
  { id: 'sting', feels: 'creature', damage: '1D2x3' },
  { id: 'sear', feels: 'creature', damage: '1D2', mega: true },
  { id: 'daze', feels: 'intelligent' },
  { id: 'sap', feels: 'mystic' },
]
const ACTIONS = ['inflict', 'PBI', 'PBI', 'PBI', 'PBI', 'sound-alarm', 'trigger-alarm', 'trigger-alarm', 'magic-alarm']
const MOVERS = ['ann', 'bo', 'maker', 'mule', 'pole']

const oneIn = (n) => fc.nat(n - 1).map((drawn) => drawn === n - 1)
const at = fc.tuple(fc.constantFrom(0, 10, 30, 31), fc.constantFrom(0, 0, 20))

const toughness = fc.record({ hitPoints: fc.constantFrom(undefined, 2, 3, 4, 6, 200), mega: oneIn(4) })

const FLOORS = [{ id: 'ground' }, { id: 'cellar', heightFeet: -24 }]

const ward = fc.record({
  action: fc.constantFrom(...ACTIONS),
  effect: fc.constantFrom(...EFFECTS),
  on: fc.constantFrom('door', 'door', 'hall', 'chest'),
  number: fc.constantFrom(undefined, undefined, 1, 2, 3),
  hasArea: oneIn(3),
  isPermanent: oneIn(4),
  exceptAnn: oneIn(4),
  onlyBo: oneIn(8),
  exemptsMule: oneIn(4),
  attachesNext: fc.boolean(),
})

const step = fc.record({
  by: fc.uniqueArray(fc.constantFrom(...MOVERS), { minLength: 1, maxLength: 2 }),
  touches: fc.constantFrom('door', 'door', 'hall', 'chest', 'pole'),
  times: fc.integer({ min: 1, max: 2 }),
  stopIfHit: oneIn(4),
})

function settled(wards) {
  return wards.map((each, i) => {
    const isAlarm = each.action.endsWith('alarm')
    const canAttach = isAlarm && each.action !== 'sound-alarm' && i + 1 < wards.length
    return {
      ...each,
      isAlarm,
      effect: isAlarm ? undefined : each.effect,
      hasArea: each.hasArea && each.on !== 'chest',
      fires: canAttach && each.attachesNext ? i + 1 : undefined,
    }
  })
}

function written({ action, effect, number, hasArea, isPermanent, exceptAnn, onlyBo, exemptsMule, on, fires }) {
  const parts = [action, effect?.id, number, hasArea && 'AoE', isPermanent && 'permanence']
  const phrase = [...parts, exceptAnn && '"ann rook"', onlyBo && 'only "Bo Tam"'].filter(Boolean).join(' ')
  return { phrase, on, exempt: exemptsMule ? ['mule'] : [], fires: fires && `w${fires}` }
}

/** Most sites would put only one intruder at risk, or neither. */
const deadlier = (drawn) => ({
  ...drawn,
  wards: drawn.wards.map((each, i) => ({ ...each, effect: EFFECTS[(i + 1) % 3], hasArea: true, exceptAnn: false })),
  spots: drawn.spots.map(([x]) => [Math.min(x, 10), 0]),
  ann: { ...drawn.ann, hitPoints: drawn.ann.hitPoints ?? 4 },
  bo: { ...drawn.bo, hitPoints: drawn.bo.hitPoints ?? 3 },
})

export const anySite = ({ mostWards, mostSteps, isDeadly }) =>
  fc
    .noBias(
      fc.record({
        wards: fc.array(ward, { minLength: 1, maxLength: mostWards }),
        steps: fc.array(step, { minLength: 1, maxLength: mostSteps }),
        spots: fc.array(at, { minLength: 7, maxLength: 7 }),
        floors: fc.array(fc.constantFrom('ground', 'ground', 'ground', 'cellar'), { minLength: 7, maxLength: 7 }),
        ann: toughness,
        bo: toughness,
      }),
    )
    .map((drawn) => {
      const { steps, spots, floors, ann, bo, ...rest } = isDeadly ? deadlier(drawn) : drawn
      const wards = settled(rest.wards)
      const things = [
        { id: 'hall', kind: 'place' },
        { id: 'chest', kind: 'item' },
        { id: 'pole', kind: 'item' },
        { id: 'mule', kind: 'creature', role: 'guard', intelligent: false, mystic: false },
        { id: 'maker', character: 'maker', role: 'guard' },
        { id: 'ann', character: 'ann', role: 'intruder', ...ann },
        { id: 'bo', character: 'bo', role: 'intruder', ...bo },
      ].map((thing, i) => ({ ...thing, at: spots[i], floor: floors[i] }))
      const site = {
        effects: EFFECTS,
        floors: FLOORS,
        things: [{ ...DOOR, at: [0, 0] }, ...things],
        wards: wards.map(written),
        steps,
      }
      return { facts: wards, site }
    })
