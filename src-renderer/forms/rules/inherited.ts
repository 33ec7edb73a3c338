import type { RuleChoices } from '#engine/rules/choices'
import { useEditor } from '../../state/editor'

/** What lies under some choices. An override is a ritual's, a casting's or a site's, and lies over the campaign's. */
export const inheritedBy = (isOverride: boolean): RuleChoices | undefined =>
  isOverride ? useEditor().campaign.rules : undefined
