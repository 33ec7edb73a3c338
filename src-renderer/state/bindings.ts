import type { Campaign, ListName, Records } from '#engine/campaign/campaign'
import type { Edit } from '#engine/campaign/edits/edit'
import { ownerIn, setField, type Owner } from '#engine/campaign/edits/records'
import { fieldName } from '#engine/campaign/field-names'
import type { Id } from '#engine/base/fields'
import { bind, type Binding, type Bound } from '../ui/fields/binding'
import { useEditor } from './editor'

function bindOwner<Value>(owner: Owner): Binding<Value> {
  const editor = useEditor()
  return bind(ownerIn(editor.campaign, owner) as Value, (path, value, gesture) => {
    const field = String(path.findLast((key) => typeof key === 'string'))
    editor.perform(setField(owner, path, value, `change ${fieldName(field)}`), gesture)
  })
}

/** Forms edit a record through this: each field that is set becomes one named edit. */
export const bindRecord = <List extends ListName>(list: List, id: Id) => bindOwner<Records[List]>({ list, id })

export const bindCampaign = () => bindOwner<Campaign>({})

/** For a field that a rule watches over, so that setting it is an edit of its own. */
export const bindEdit = <Value>(value: Value, editFor: (next: Value) => Edit): Bound<Value> => ({
  value,
  set: (next, gesture) => useEditor().perform(editFor(next), gesture),
})
