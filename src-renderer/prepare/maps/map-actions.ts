import type { Point } from '#engine/base/fields'
import { addLine, removeLine } from '#engine/ley/map-edits'
import { bindRecord } from '../../state/bindings'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { chooseImage } from '../../state/files'
import { recordActions } from '../../state/record-actions'
import type { Action } from '../../ui/actions'
import { useLeyMap } from './map-store'

const MIDDLE: Point = [500, 300]

export function mapActions(): Action[] {
  const maps = useLeyMap()
  const where = { menu: 'Edit', group: 'map', isEnabled: () => maps.map !== undefined } as const
  const selectedLine = () => (maps.selected?.kind === 'line' ? maps.selected.line : undefined)

  /** Each at a new angle, so that it does not lie on the last. */
  function addLineAcross() {
    const angle = maps.map!.lines.length * 1.2
    const endAt = (side: number): Point => [
      Math.round(MIDDLE[0] + side * 400 * Math.cos(angle) + ((maps.map!.lines.length * 53) % 90)),
      Math.round(MIDDLE[1] + side * 240 * Math.sin(angle)),
    ]
    maps.goTo({ line: created(addLine(maps.map!, endAt(-1), endAt(1))), at: MIDDLE })
  }

  return [
    ...recordActions('maps', () => maps.map?.id, maps.choose),
    { ...where, id: 'add-line', label: 'Add a ley line', keywords: 'draw new', run: addLineAcross },
    {
      ...where,
      id: 'map-image',
      label: 'Put an image under the ley map…',
      keywords: 'picture background',
      run: () => chooseImage(bindRecord('maps', maps.map!.id).at('image')),
    },
    {
      ...where,
      id: 'delete-line',
      label: 'Delete the ley line',
      accelerator: 'Delete',
      isEnabled: () => selectedLine() !== undefined,
      run: () => useEditor().perform(removeLine(maps.map!.id, selectedLine()!.id)),
    },
  ]
}
