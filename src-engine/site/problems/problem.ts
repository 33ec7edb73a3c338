import type { Ward } from '../../campaign/records/site'

/** W9: what the label of a fix that adds a name must own up to. */
export const withRedrawing = (label: string, state: Ward['state']): string =>
  state === 'drawn' ? label : `${label}, drawing the ward afresh`
