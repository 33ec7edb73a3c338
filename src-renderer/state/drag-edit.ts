import type { Edit } from '#engine/campaign/edits/edit'
import { useEditor } from './editor'
import { followDrag } from '../canvas/drag'
import type { Spot } from '../canvas/geometry'

const NO_CHANGE: Edit = { label: '', apply: () => undefined }

/** A drag that edits as it goes, so that the answers follow it. It is one undo step, and Escape takes it back. */
export function dragEdit(press: PointerEvent, editAt: (at: Spot) => Edit | undefined, click?: () => void): void {
  const { perform } = useEditor()
  const gesture = Symbol()
  let isDropped = false
  followDrag(press, {
    click,
    move(at) {
      const edit = editAt(at)
      if (edit) perform(edit, gesture)
    },
    drop: () => (isDropped = true),
    end: () => isDropped || perform(NO_CHANGE, gesture),
  })
}
