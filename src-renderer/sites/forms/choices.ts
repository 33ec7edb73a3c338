import type { Id } from '#engine/campaign/records/fields'
import type { Choice } from '../../ui/fields/choices'

export const choicesAmong = (members: readonly { id: Id; name: string }[]): Choice<Id>[] =>
  members.map(({ id, name }) => ({ value: id, label: name }))
