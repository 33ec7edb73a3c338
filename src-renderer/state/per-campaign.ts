import { shallowRef, watch, type ShallowRef } from 'vue'
import { useOpenCampaign } from './open-campaign'

/**
 * A choice that starts afresh with each campaign. Ids are made from names, so one that was kept could well name some
 * record in the next campaign too.
 */
export function perCampaign<Value>(first: Value): ShallowRef<Value> {
  const bench = useOpenCampaign()
  const choice = shallowRef(first) as ShallowRef<Value>
  watch(
    () => bench.id,
    () => (choice.value = first),
    { flush: 'sync' },
  )
  return choice
}
