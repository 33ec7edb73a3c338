import { unrefElement, type MaybeComputedElementRef } from '@vueuse/core'
import { nextTick } from 'vue'
import { useActions } from '../ui/actions'

/** For the button on an empty screen. It goes as the record comes, so it hands the focus to the first field in `part`. */
export function useFirstRecord(part: MaybeComputedElementRef) {
  const actions = useActions()
  return async function begin() {
    actions.run('new-record')
    await nextTick()
    unrefElement(part)?.querySelector('input')?.select()
  }
}
