// Whatever a GM might do next. A move is a kind of edit and some numbers, which choose among what the campaign then has.
import fc from 'fast-check'
import { LIST_NAMES, SOURCE_LISTS } from '../campaign/campaign'
import { clip } from '../campaign/edits/clipping'
import { paste } from '../campaign/edits/paste'
import { create, duplicate, remove, setField } from '../campaign/edits/records'
import { partyOf, setHeads, setLeader, setPledge, tidy } from '../campaign/edits/ritual'
import { leave, link, move, standAside } from './seatings'
import { addThing, removeFromSite } from '../campaign/edits/site'
import { addWard, keepInLibrary, setWardState } from '../campaign/edits/wards'
import { rowsOf } from '../campaign/table'
import { setUpRitual } from '../ritual/setup'
import { standsIn } from '../ritual/links/stands'
import { AWKWARD_NAMES } from './random-campaigns'

const NOTHING_TO_PICK = new Error('The campaign has nothing for this move to act on.')
const REQUIRED = {
  spells: { level: 9, cost: 50 },
  fetishes: { capacity: 10 },
  locations: { lat: 10, lon: 20 },
  omens: { start: '2395-05-01T00:00:00Z' },
  scenes: { kind: 'site' },
}
// An effect is known by its word, so there cannot be two of a name.
const COPYABLE = LIST_NAMES.filter((list) => list !== 'effects')

function editsOn(campaign, pick) {
  const all = (list) => rowsOf(campaign[list])
  const idIn = (list) => pick(campaign[list].order)
  const inList = (make) => () => make(pick([...COPYABLE, 'characters', 'characters']))
  const inRitual = (make) => () => {
    const ritual = pick(all('rituals'))
    return make(ritual.id, standsIn(setUpRitual(campaign, ritual)))
  }
  const inSite = (make) => () => make(pick(all('sites')))
  const someOf = (stand) => ({ ...partyOf(stand), heads: pick([stand.heads, 1]) })
  const led = (stands) => stands.filter(({ role }) => role !== 'leader')
  const berth = () => ({ to: pick(['ritual', ...campaign.characters.order]), sacrifice: pick([false, false, true]) })

  return {
    create: inList((list) => create(campaign, list, { name: pick(AWKWARD_NAMES), ...REQUIRED[list] })),
    duplicate: inList((list) => duplicate(campaign, list, idIn(list))),
    remove: inList((list) => remove(campaign, list, idIn(list))),
    rename: inList((list) => setField({ list, id: idIn(list) }, ['name'], pick(AWKWARD_NAMES), 'rename')),
    setRule: () => setField({}, ['rules', 'preset'], pick(['classic', undefined]), 'change the rules'),
    bringIn: inRitual((id) => link(id, { source: idIn(pick(SOURCE_LISTS)), heads: 1 }, berth())),
    link: inRitual((id, stands) => link(id, someOf(pick(led(stands))), berth())),
    standAside: inRitual((id, stands) => standAside(id, someOf(pick(led(stands))))),
    leave: inRitual((id, stands) => leave(id, partyOf(pick(stands)))),
    move: inRitual((id, stands) => move(id, partyOf(pick(led(stands))), [pick([1, -2.5]), 9])),
    setLeader: inRitual((id) => setLeader(campaign, id, idIn('characters'))),
    setPledge: inRitual((id, stands) =>
      setPledge(id, partyOf(pick(stands.filter(({ role }) => role !== 'aside'))), pick([0, 5, undefined])),
    ),
    setHeads: inRitual((id, stands) =>
      setHeads(id, partyOf(pick(stands.filter(({ role }) => role === 'linked'))), pick([1, 2, undefined])),
    ),
    paste: inRitual((id, stands) =>
      paste(
        campaign,
        pick([id, idIn('rituals')]),
        clip(campaign, campaign.rituals.byId.get(id), stands.slice(pick([0, 1, 2]))),
      ),
    ),
    tidy: inRitual((id) => tidy(id)),
    addThing: inSite((site) =>
      addThing(site, pick(AWKWARD_NAMES), 'creature', pick([undefined, ...campaign.characters.order])),
    ),
    addWard: inSite((site) => addWard(site, pick(site.things).id, pick(all('phrases')))),
    keepInLibrary: inSite((site) => keepInLibrary(campaign, pick(site.wards), 'item')),
    removeThing: inSite((site) => removeFromSite(site, 'things', pick(site.things).id)),
    removeWard: inSite((site) => removeFromSite(site, 'wards', pick(site.wards).id)),
    setWardState: inSite((site) => setWardState(site.id, pick(site.wards).id, pick(['drawn', 'empowered', 'spent']))),
  }
}

export const anyMove = fc.record({
  kind: fc.constantFrom(...Object.keys(editsOn()), 'remove', 'remove', 'link'),
  choices: fc.noBias(fc.array(fc.nat(999), { minLength: 6, maxLength: 6 })),
})

/** Undefined where the campaign has nothing to act on. */
export function editFor(campaign, { kind, choices }) {
  let asked = 0
  function pick(options) {
    if (options.length === 0) throw NOTHING_TO_PICK
    return options[choices[asked++] % options.length]
  }
  try {
    return editsOn(campaign, pick)[kind]()
  } catch (thrown) {
    if (thrown !== NOTHING_TO_PICK) throw thrown
  }
}
