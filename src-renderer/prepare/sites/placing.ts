// Putting things, rooms and wards on the open site. Whatever is new is then selected.
import { dropOnSite, type SiteDrag, type SiteDropTarget } from '#engine/site/drops'
import { addRoom } from '#engine/site/edits/site'
import type { Point } from '#engine/base/fields'
import { createDrags } from '../../canvas/drags'
import type { DragOutcome } from '../../canvas/gesture'
import type { PlanPart } from '../../pictures/plan/tokens'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { useSite } from './site-store'

/** `onto` is the token or badge that it would go onto, and not just beside. */
export const siteDrags = createDrags<SiteDrag, DragOutcome & { onto?: PlanPart }>()

/** The same as a drop, from a key or a click. */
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
