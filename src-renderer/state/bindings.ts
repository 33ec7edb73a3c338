import type { Campaign, ListName, Records } from '#engine/campaign/campaign'
import { ownerIn, setField, type Owner } from '#engine/campaign/edits/records'
import { fieldName } from '#engine/campaign/field-names'
import type { Id } from '#engine/base/fields'
import { bind, type Binding } from '../ui/fields/binding'
import { useOpenCampaign } from './open-campaign'

function bindOwner<Value>(owner: Owner): Binding<Value> {
  const bench = useOpenCampaign()
  return bind(ownerIn(bench.campaign, owner) as Value, (path, value, gesture) => {
    const field = String(path.findLast((key) => typeof key === 'string'))
    bench.perform(setField(owner, path, value, `change ${fieldName(field)}`), gesture)
  })
}

/** Forms edit a record through this: each field that is set becomes one named edit. */
export const bindRecord = <List extends ListName>(list: List, id: Id) => bindOwner<Records[List]>({ list, id })

export const bindCampaign = () => bindOwner<Campaign>({})
