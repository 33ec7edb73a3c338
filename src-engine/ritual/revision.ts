import type { Source } from '../campaign/campaign'
import type { Ritual } from '../campaign/records/ritual'
import { placeOf, skyOf, type RitualSetup } from './setup'

/** A ritual as it might be instead. The engine can try one out, and an edit can then write the very same records. */
export interface Revision {
  ritual?: Partial<Pick<Ritual, 'links' | 'present' | 'spots' | 'place' | 'pin' | 'sky' | 'start'>>
  /** New ones, or changed ones in full. */
  sources?: Source[]
}

export function revised(setup: RitualSetup, revision: Revision): RitualSetup {
  const ritual = { ...setup.ritual, ...revision.ritual }
  const sources = revision.sources ? new Map(setup.sources) : setup.sources
  for (const source of revision.sources ?? []) sources.set(source.record.id, source)
  const leader = ritual.leader === undefined ? undefined : sources.get(ritual.leader)
  return {
    ...setup,
    ritual,
    sources,
    leader: leader?.list === 'characters' ? leader.record : undefined,
    place: revision.ritual?.place || revision.ritual?.pin ? placeOf(ritual, setup.map, setup.rules) : setup.place,
    sky: revision.ritual?.sky || revision.ritual?.start ? skyOf(ritual, setup) : setup.sky,
  }
}
