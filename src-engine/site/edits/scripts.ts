import { FIRST_SCRIPT, type Script } from '../scripts'
import type { Id } from '../../base/fields'
import { stepFields, type Site, type Step } from '../../campaign/records/site'
import type { Edit } from '../../campaign/edits/edit'
import { freshName } from '../../campaign/edits/naming'
import { change, setField, type Creation } from '../../campaign/edits/records'
import { idIn, removeFromSite } from './site'

export function addScript(site: Site, wanted: string, steps: Step[] = []): Creation {
  const name = freshName(wanted, [{ name: site.scriptName }, ...site.scripts])
  const id = idIn(site, 'scripts', name)
  return { id, ...change('sites', site.id, `add ${name}`, (draft) => void draft.scripts.push({ id, name, steps })) }
}

/** A site always has a first script, so the next takes its place. */
export function removeScript(site: Site, { id, name }: Script): Edit {
  if (id !== FIRST_SCRIPT) return removeFromSite(site, 'scripts', id)
  return change('sites', site.id, `delete ${name}`, (draft) => {
    const [next, ...rest] = site.scripts
    Object.assign(draft, { scriptName: next?.name ?? 'First script', steps: next?.steps ?? [], scripts: rest })
  })
}

export function renameScript(site: Site, { id, path }: Script, name: string): Edit {
  const field = id === FIRST_SCRIPT ? ['scriptName'] : [...path, 'name']
  return setField({ list: 'sites', id: site.id }, field, name, 'rename the script')
}

export const setSteps = (site: Site, { path }: Script, steps: Step[], label: string): Edit =>
  setField({ list: 'sites', id: site.id }, [...path, 'steps'], steps, label)

/** The same touch again is holding on for another round (T2). */
export function addStep(site: Site, script: Script, by: Id[], touches: Id): Edit {
  const last = script.steps.at(-1)
  const isHeld = last?.touches === touches && last.by.length === by.length && last.by.every((id, i) => id === by[i])
  if (isHeld) return setSteps(site, script, script.steps.with(-1, { ...last, times: last.times + 1 }), 'hold on')
  return setSteps(site, script, [...script.steps, stepFields.parse({ by, touches })], 'add a step')
}

export const removeStep = (site: Site, script: Script, index: number): Edit =>
  setSteps(site, script, script.steps.toSpliced(index, 1), 'delete a step')

export const moveStep = (site: Site, script: Script, from: number, to: number): Edit =>
  setSteps(site, script, script.steps.toSpliced(from, 1).toSpliced(to, 0, script.steps[from]!), 'move a step')
