import type { Edit } from '../campaign/edits/edit'
import { putRows } from '../campaign/table'
import { counted, listed } from '../base/words'
import { IMPORT_LISTS, type ImportList } from './columns'
import type { Fate, GridPlan, Imported, Outcome } from './plan'

export const outcomesIn = (plans: GridPlan[], list?: ImportList): Outcome[] =>
  plans.flatMap((plan) => (list === undefined || plan.list === list ? plan.outcomes : []))

const recordsIn = (plans: GridPlan[], list: ImportList, ...fates: Fate[]): Imported[] =>
  outcomesIn(plans, list).flatMap(({ fate, record }) => (record && fates.includes(fate) ? record : []))

/** "3 people and 1 spell", or nothing if no row has one of these fates. */
export function tally(plans: GridPlan[], ...fates: Fate[]): string {
  const [people = 0, spells = 0] = IMPORT_LISTS.map((list) => recordsIn(plans, list, ...fates).length)
  return listed([
    ...(people ? [counted(people, 'person', 'people')] : []),
    ...(spells ? [counted(spells, 'spell')] : []),
  ])
}

/** "2 rows", or nothing if every row was read. */
export function unreadIn(plans: GridPlan[]): string {
  const { length } = outcomesIn(plans).filter(({ fate }) => fate === 'unread')
  return length > 0 ? counted(length, 'row') : ''
}

export const importEdit = (plans: GridPlan[]): Edit => ({
  label: `import ${tally(plans, 'new', 'updated')}`,
  apply(draft) {
    for (const list of IMPORT_LISTS) putRows<Imported>(draft[list], recordsIn(plans, list, 'new', 'updated'))
  },
})
