// Everything that the finder can go to.
import { NOUNS, type Campaign, type ListName } from '#engine/campaign/campaign'
import type { Id } from '#engine/campaign/records/fields'
import { rowsOf } from '#engine/campaign/table'
import { nameOfThing } from '#engine/site/things'
import { useAlmanac } from '../almanac/almanac-store'
import { useCast } from '../cast/cast-store'
import { useLeyMap } from '../rituals/map/map-store'
import { useRitual } from '../rituals/ritual-store'
import { useRoster, type RosterList } from '../roster/roster-store'
import { useScreen, type ScreenName } from '../shell/screen'
import { useSite } from '../sites/site-store'
import { useSymbols } from '../symbols/symbol-store'
import { useTable } from '../table/table-store'
import { useWard } from '../wards/ward-store'

export interface Finding {
  label: string
  detail: string
  run(): unknown
}

type Opener = [screen: ScreenName, show: (id: Id) => void]

const inRoster = (list: RosterList): Opener => ['Roster', (id) => useRoster().show(list, id)]

/** Effects are listed with the starters, below; the log and what lingers are parts of the table. */
const OPENERS: Record<Exclude<ListName, 'effects' | 'logs' | 'lingering'>, Opener> = {
  rituals: ['Rituals', (id) => useRitual().choose(id)],
  sites: ['Sites', (id) => useSite().choose(id)],
  characters: inRoster('characters'),
  spells: inRoster('spells'),
  fetishes: inRoster('fetishes'),
  props: inRoster('props'),
  phrases: ['Wards', (id) => useWard().open(undefined, id)],
  castings: ['Cast', (id) => useCast().choose(id)],
  scenes: ['Table', (scene) => useTable().show({ scene })],
  kits: ['Sites', () => (useSite().panel = 'place')],
  locations: ['Almanac', (id) => (useAlmanac().locationId = id)],
  omens: ['Almanac', (id) => (useAlmanac().omenId = id)],
  maps: [
    'Rituals',
    (id) => {
      useLeyMap().choose(id)
      useRitual().show('ley-map')
    },
  ],
}

function finding(label: string, detail: string, screen: ScreenName, show: () => unknown): Finding {
  function run() {
    useScreen().go(screen)
    return show()
  }
  return { label, detail, run }
}

export function recordsIn(campaign: Campaign): Finding[] {
  const records = Object.entries(OPENERS).flatMap(([name, [screen, show]]) => {
    const list = name as keyof typeof OPENERS
    return rowsOf<{ id: Id; name: string }>(campaign[list]).map(({ id, name: label }) =>
      finding(label, NOUNS[list], screen, () => show(id)),
    )
  })

  const inSites = rowsOf(campaign.sites).flatMap((site) => [
    ...site.wards.map(({ id, name }) =>
      finding(name, `ward in ${site.name}`, 'Wards', () => useWard().open(site.id, id)),
    ),
    ...site.things.map((thing) =>
      finding(nameOfThing(campaign, thing), `in ${site.name}`, 'Sites', () => {
        useSite().choose(site.id)
        useSite().select('things', thing.id)
      }),
    ),
  ])

  const symbols = useSymbols()
  const effects = [...symbols.effects.values()].map(({ id, name }) =>
    finding(name, 'effect', 'Symbols', () => symbols.open(id)),
  )
  return [...records, ...inSites, ...effects]
}
