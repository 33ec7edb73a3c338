import { defineStore } from 'pinia'
import { computed } from 'vue'
import { NOUNS, type ListName, type Records } from '#engine/campaign/campaign'
import { duplicate, remove, type Creation } from '#engine/campaign/edits/records'
import type { Id } from '#engine/base/fields'
import { usersOf } from '#engine/campaign/references'
import { rowAt, type Table } from '#engine/campaign/table'
import { listedInBrief } from '#engine/base/words'
import { useEditor } from './editor'
import { perCampaign } from './per-campaign'

/** Makes the record, and gives its id. */
export function created(creation: Creation): Id {
  useEditor().perform(creation)
  return creation.id
}

export const duplicated = (list: ListName, id: Id): Id => created(duplicate(useEditor().campaign, list, id))

/** Says where the record was in use, since those places change too. */
export function deleteRecord(list: ListName, id: Id): void {
  const { campaign, performAndOfferUndo } = useEditor()
  const users = usersOf(campaign, list, id).map((user) => `the ${NOUNS[user.list]} ${user.name}`)

  const where = users.length > 0 ? `, and took it out of ${listedInBrief(users)}` : ''
  performAndOfferUndo(remove(campaign, list, id), `Deleted ${campaign[list].byId.get(id)?.name}${where}.`)
}

/** The record last chosen in each list. */
export const useChoices = defineStore('choices', () => {
  const ids = perCampaign<Partial<Record<ListName, Id>>>({})
  return { ids, choose: (list: ListName, id: Id) => void (ids.value = { ...ids.value, [list]: id }) }
})

/** The record that a screen shows: the one last chosen while it exists, and otherwise the first. It follows a drag. */
export function useChosen<List extends ListName>(list: () => List) {
  const [editor, choices] = [useEditor(), useChoices()]
  const record = computed(() => {
    const table = editor.previewed[list()] as Table<Records[List]>
    return rowAt(table, choices.ids[list()]) ?? rowAt(table, table.order[0])
  })
  return { record, choose: (id: Id) => choices.choose(list(), id) }
}
