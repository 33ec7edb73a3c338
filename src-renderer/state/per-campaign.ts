import { shallowRef, watch, type ShallowRef } from 'vue'
import { useEditor } from './editor'

/**
 * A choice that starts afresh with each campaign. Ids are made from names, so one that was kept could well name some
 * record in the next campaign too.
 */
export function perCampaign<Value>(first: Value): ShallowRef<Value> {
  const editor = useEditor()
  const choice = shallowRef(first) as ShallowRef<Value>
  watch(
    () => editor.id,
    () => (choice.value = first),
    { flush: 'sync' },
  )
  return choice
}
