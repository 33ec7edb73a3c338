import { recordActions } from '../../state/record-actions'
import type { Action } from '../../ui/actions'
import { useLeyMap } from './map-store'

export function mapActions(): Action[] {
  const store = useLeyMap()
  return recordActions('maps', () => store.map?.id, store.choose)
}
