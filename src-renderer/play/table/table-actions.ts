import { newGameSession } from '#engine/play/downtime'
import { usePlay } from '../../state/play-store'
import type { Action } from '../../ui/actions'
import { useTable } from './table-store'

export function tableActions(): Action[] {
  const [play, table] = [usePlay(), useTable()]
  const where = { menu: 'Edit', group: 'table' } as const
  return [
    {
      ...where,
      id: 'downtime',
      label: 'Downtime',
      keywords: 'rest sleep meditate recover hours',
      run: () => table.show('downtime'),
    },
    { ...where, id: 'death', label: 'Record a death', keywords: 'kill harvest', run: () => table.show('death') },
    {
      ...where,
      id: 'new-session',
      label: 'New game session',
      keywords: 'renew ley points log',
      run: () => play.make(newGameSession),
    },
  ]
}
