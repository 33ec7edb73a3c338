import type { Edit } from '../../campaign/edits/edit'
import { change } from '../../campaign/edits/records'
import type { SiteSetup } from '../setup'

/** "Secret door 3" would tell of two more, and a gap in the rooms' numbers of a hidden one. */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, '')

/** The site and each floor, room and thing that has no name for the players is given the GM's. */
export const copyNamesToPlayers = ({ site, things }: SiteSetup): Edit =>
  change('sites', site.id, 'give the players your names', (draft) => {
    for (const part of [draft, ...draft.floors, ...draft.rooms]) part.playerName ??= unnumbered(part.name)
    for (const { index, name } of things) draft.things[index]!.playerName ??= unnumbered(name)
  })
