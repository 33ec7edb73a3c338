import { counted } from '../../base/words'
import type { Id } from '../../base/fields'
import type { Threat } from '../../campaign/records/ritual'
import type { Edit } from '../../campaign/edits/edit'
import { change } from '../../campaign/edits/records'

/** A new threat is a toss-up, so that the odds show both ways at once. */
const USUAL_CHANCE = 0.5

export const removalOf = (remove: Id, round: number, count?: number): Threat => ({
  round,
  chance: USUAL_CHANCE,
  remove,
  ...(count && { count }),
})

export const interruptionOf = (interrupt: number, round: number): Threat => ({ round, chance: USUAL_CHANCE, interrupt })

export const addThreats = (ritual: Id, threats: Threat[]): Edit =>
  change('rituals', ritual, `add ${counted(threats.length, 'threat')}`, (draft) => void draft.threats.push(...threats))
