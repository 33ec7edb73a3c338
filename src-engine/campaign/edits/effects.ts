import { STARTER_EFFECTS } from '../../ward/effects'
import type { Effect } from '../records/effect'
import type { Path } from '../records/pointers'
import type { Edit } from './edit'
import { setAt, valueAt } from './paths'

/** A starter effect is copied into the campaign the first time that it is changed. */
export const setEffectField = (effect: Effect, path: Path, value: unknown): Edit => ({
  label: `change the effect ${effect.name}`,
  apply({ effects }) {
    if (!effects.byId.has(effect.id)) {
      const starter = STARTER_EFFECTS.get(effect.id)!
      if (valueAt(starter, path) === value) return
      effects.byId.set(effect.id, { ...starter })
      effects.order.push(effect.id)
    }
    const own = effects.byId.get(effect.id)!
    if (path[0] === 'minutesPerLevel' && own.minutesPerLevel !== value)
      own.samples = own.samples.filter((figure) => figure !== 'duration')
    setAt(own, path, value)
  },
})
