import type { Id } from '../base/fields'
import type { Path } from '../base/paths'
import type { Site, Step } from '../campaign/records/site'

/** A file gives a site's first script no id, and no id is blank. */
export const FIRST_SCRIPT = ''

export interface Script {
  id: Id
  name: string
  steps: Step[]
  /** From the site to the record that holds its steps. */
  path: Path
}

export const scriptsOf = ({ scriptName, steps, scripts }: Site): Script[] => [
  { id: FIRST_SCRIPT, name: scriptName, steps, path: [] },
  ...scripts.map((script, i) => ({ ...script, path: ['scripts', i] })),
]
