import type { Edit } from '../../campaign/edits/edit'
import type { Id } from '../../base/fields'
import type { Ward } from '../../campaign/records/site'
import type { Problem } from '../../campaign/problem'

export interface SiteFix {
  label: string
  /** Made only when it is wanted, since a large site has many. */
  edit(): Edit
}

export interface SiteProblem extends Problem {
  ward?: Id
  fix?: SiteFix
}

/** W9: what the label of a fix that adds a name must own up to. */
export const withRedrawing = (label: string, state: Ward['state']): string =>
  state === 'drawn' ? label : `${label}, drawing the ward afresh`
