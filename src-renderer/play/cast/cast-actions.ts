import { recordActions } from '../../state/record-actions'
import type { Action } from '../../ui/actions'
import { useCast } from './cast-store'

export function castActions(): Action[] {
  const store = useCast()
  return recordActions('castings', () => store.record?.id, store.choose)
}
