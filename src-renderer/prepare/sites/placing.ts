// Putting things, rooms and wards on the open site. Whatever is new is then selected.
import { together } from '#engine/campaign/edits/edit'
import { dropOnSite, type SiteDrag, type SiteDropTarget } from '#engine/site/drops'
import { addRoom } from '#engine/site/edits/site'
import { addWard, BLANK_WARD } from '#engine/site/edits/wards'
import { attachWard } from '#engine/ward/edits'
import type { Id, Point } from '#engine/base/fields'
import type { Site } from '#engine/campaign/records/site'
import type { SiteThing } from '#engine/site/things'
import type { SiteWard } from '#engine/site/wards'
import { createCarrier } from '../../canvas/carrier'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { useSite } from './site-store'

export const planCarrier = createCarrier<SiteDrag>()

export function drop(drag: SiteDrag, target: SiteDropTarget, gesture?: symbol): void {
  const [editor, store] = [useEditor(), useSite()]
  const { edit, selection } = dropOnSite(editor.campaign, store.setup!, drag, target)
  if (edit) editor.perform(edit, gesture)
  if (selection) store.selection = selection
}

export function outlineRoom(corners: Point[]): void {
  const store = useSite()
  store.isOutlining = false
  store.select('rooms', created(addRoom(store.site!, corners)))
}

/** A blank ward, by the same maker as the last. */
const blankWardOn = (site: Site, on: Id, name = BLANK_WARD.name) =>
  addWard(site, on, { ...BLANK_WARD, name, maker: site.wards.at(-1)?.maker })

export function composeOn(thing: SiteThing, name?: string): void {
  const store = useSite()
  store.select('wards', created(blankWardOn(store.site!, thing.id, name)))
}

/** T5: starts the ward that a trigger will fire, beside it. */
export function composeAttached({ id, record }: SiteWard): void {
  const store = useSite()
  const blank = blankWardOn(store.site!, record.on)
  const attaching = attachWard(store.site!.id, id, blank.id)
  store.select('wards', created({ id: blank.id, ...together('attach a new ward', blank, attaching) }))
}
