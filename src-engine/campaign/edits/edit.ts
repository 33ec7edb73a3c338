import { applyPatches, current, enableMapSet, enablePatches, produceWithPatches, type Patch } from 'immer'
import { Refusal } from '../../explain/refusal'
import { headFields, RECORD_SCHEMAS, type Campaign } from '../campaign'
import { checkExtent } from '../file/extent'
import { schemaFault, type Fault } from '../file/faults'
import { changesTo } from '../rows'

enableMapSet()
enablePatches()

/** One thing that the GM does, and one step of undo. */
export interface Edit {
  /** Completes "Undo ...". */
  label: string
  /** Changes a draft. `before` is the same campaign as plain data, and far quicker to search. */
  apply(draft: Campaign, before: Campaign): void
}

export interface Applied {
  campaign: Campaign
  patches: Patch[]
  inverse: Patch[]
}

/** An edit that would leave a field with a value that no file may hold. */
export class FieldRefusal extends Refusal {
  constructor(readonly fault: Fault) {
    super(`The ${fault.path.findLast((key) => typeof key === 'string') ?? 'entry'} ${fault.message}`)
  }
}

/** The campaign after the edit. It is refused unless a file of what it leaves could be read. */
export function applyEdit(before: Campaign, edit: Edit): Applied {
  const [campaign, patches, inverse] = produceWithPatches(before, (draft) => void edit.apply(draft, before))
  const { head, rows } = changesTo(campaign, patches)

  const checks = rows.flatMap(({ list, record }) => (record ? [[RECORD_SCHEMAS[list], record] as const] : []))
  for (const [schema, value] of head ? [[headFields, head] as const, ...checks] : checks) {
    const { error } = schema.safeParse(value, { reportInput: true })
    if (error) throw new FieldRefusal(schemaFault(error))
  }
  checkExtent(campaign)
  return { campaign, patches, inverse }
}

export const patched = (campaign: Campaign, patches: Patch[]): Campaign => applyPatches(campaign, patches)

/** Several edits as one step. One that needs what an earlier one made is given as a function of the campaign by then. */
export const together = (label: string, ...edits: (Edit | ((campaign: Campaign) => Edit))[]): Edit => ({
  label,
  apply(draft) {
    for (const edit of edits) {
      const now = current(draft)
      const next = typeof edit === 'function' ? edit(now) : edit
      next.apply(draft, now)
    }
  },
})
