import type { Edit } from '../../campaign/edits/edit'
import { change } from '../../campaign/edits/records'
import type { SiteSetup } from '../setup'

/** The site and each floor, room and thing that has no name for the players is given the GM's. */
export const copyNamesToPlayers = ({ site, things }: SiteSetup): Edit =>
  change('sites', site.id, 'give the players your names', (draft) => {
    for (const part of [draft, ...draft.floors, ...draft.rooms]) part.playerName ??= part.name
    for (const { index, name } of things) draft.things[index]!.playerName ??= name
  })
